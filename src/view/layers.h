// The layers of a frame, which scene.c puts in order.
#ifndef KIRIMAI_VIEW_LAYERS_H
#define KIRIMAI_VIEW_LAYERS_H

#include "game/queries/cue.h"
#include "game/queries/danger_zones.h"
#include "game/queries/guard_timing.h"
#include "view/hud/menu.h"
#include "view/hud/speech.h"
#include "view/world/appearance.h"
#include "view/world/effects.h"

// All that a layer needs to draw itself.
typedef struct {
    const World *world;
    const Effects *effects;
    const Speech *speech;
    const Look *look;
    const Theme *theme;
    Raster raster;
    Scenery scenery;
    Box in_sight;
    Area field;  // between the status line and the keys: the raster's clip, or a few rows more
    int viewer;  // a seat
    Entity hero; // the viewer's
    Cue cue;
    GuardMiss miss;            // of the hero's last guard, for as long as that shows
    const UpgradeRules *taken; // by the hero, for as long as that shows, or NULL
    const char *subject_hint;  // of something on the floor, or empty
    Entity flagged;            // the next to attack the hero, or NO_ENTITY
    Layer under_words;         // the highest that words may cover, which is usually the floor
    Rows offer_rows;           // once their words are drawn
} Frame;

static inline bool is_friendly(const Frame *frame, Entity entity) {
    return *teams_at(&frame->world->teams, entity) == *teams_at(&frame->world->teams, frame->hero);
}

// A watcher has none.
static inline bool is_own_seat(const Frame *frame, int seat) {
    return seat == frame->viewer && !frame->look->watching;
}

static inline Position hero_position(const Frame *frame) {
    return *positions_at(&frame->world->positions, frame->hero);
}

static inline Headcount friends_of_viewer(const Frame *frame) {
    return frame->world->census.teams[*teams_at(&frame->world->teams, frame->hero)];
}

static inline Headcount enemies_of_viewer(const Frame *frame) {
    return census_against(&frame->world->census, *teams_at(&frame->world->teams, frame->hero));
}

static inline bool has_army_look(const Frame *frame) {
    const Headcount friends = friends_of_viewer(frame);
    const int choice = frame->world->rules->game.army_look;
    return choice == ARMY_LOOK_ALWAYS ||
           (choice == ARMY_LOOK_AUTO && friends.fighters > int_max(friends.heroes, 1));
}

static inline Body body_in(const Frame *frame, Entity entity) {
    return entity_body(frame->world, entity, frame->theme->tints);
}

// labels.c: words go where they cover no fighter, warning, solid thing or other words. Each of
// these gives false, and does nothing, if there is no such place within `reach` columns and rows.
#define REACH_ANYWHERE ((Spot){CANVAS_MAX_SIDE, CANVAS_MAX_SIDE})
// Moves the box to the nearest such place, and keeps that for the caller to fill.
bool label_place(const Frame *frame, Area *box, Spot reach);
// One line, centred on the spot if it can be.
bool draw_label(const Frame *frame, Spot spot, Spot reach, const char *text, Ink pen);
// Lines of at most `width`, each centred, from the spot down if they can be.
bool draw_caption(const Frame *frame, Spot spot, Spot reach, int width, const char *text, Ink pen);
// Its two halves, for a box that holds more than one text. The second gives the row after the last.
Spot caption_size(const Frame *frame, int width, const char *text);
int caption_write(const Frame *frame, Area box, int width, const char *text, Ink pen);

// warnings.c, which takes a list of those in sight
ARRAY_TYPE(ThreatList, threat_list, DangerZone)
ThreatList threats_in_sight(const Frame *frame);
// Gives the fighter whose attack will reach the hero first, or NO_ENTITY.
Entity draw_warnings(const Frame *frame, const ThreatList *threats);
void draw_arrivals(const Frame *frame, const ThreatList *threats);
// Once the fighters are drawn.
void mark_buried_warnings(const Frame *frame, const ThreatList *threats);

// effects.c
void draw_effects(const Frame *frame);

// actors.c, which takes a list of those in sight
EntityList actors_in_sight(const Frame *frame);
void draw_obstacles(const Frame *frame);
void draw_props(const Frame *frame, const EntityList *actors);
void draw_actors(const Frame *frame, const EntityList *actors);
void draw_enemy_badges(const Frame *frame, const EntityList *actors);
void draw_letters(const Frame *frame, const EntityList *actors);

// heroes.c
enum { SEAT_NAME_SIZE = sizeof(SeatLabel) + 16 };
void seat_name(const Frame *frame, int seat, char name[SEAT_NAME_SIZE]);
static inline bool can_be_revived(const World *world) {
    return world->seats.count > 1 && world->rules->flow.raises_fallen &&
           world->verdict.outcome == OUTCOME_RUNNING;
}
void draw_heroes(const Frame *frame);
void draw_hero_badges(const Frame *frame);
void draw_hero_letters(const Frame *frame);

// cue.c
void draw_cue(const Frame *frame);
// A shot that is on its way, and until then its shooter. The cue must be showing.
Entity cue_attacker(const Frame *frame);
void draw_attacker_flag(const Frame *frame);
// These two are for a cue that shows.
const char *cue_word(const Frame *frame);
Ink cue_ink(const Frame *frame);

// badges.c
// Whether its figure tells what it is doing, so that no mark or idle weapon need do so.
bool shows_pose(const Frame *frame, const Body *body);
Spot spot_above(const Frame *frame, const Body *body);
void draw_statuses(const Frame *frame, Entity entity, const Body *body);
void draw_badges(const Frame *frame, Entity entity);

// posture.c
enum { POSTURE_WIDTH = 6 }; // of any bar but a boss's
// Whether the heroes' bars have room beside their health.
static inline bool party_shows_posture(const Frame *frame) {
    const int seats = frame->world->seats.count;
    return seats > 1 && frame->raster.canvas->columns / seats >= 30;
}
// It takes two cells more than its width.
void draw_posture_bar(Canvas *canvas, Spot start, int width, const Posture *posture);
void draw_posture(const Frame *frame, Entity entity, Spot above);
void draw_deathblow(const Frame *frame, const Deathblow *blow);

// shots.c
// Whether a shot that stands is a fire, and not a blast.
static inline bool is_lasting(const ActorRules *shot) {
    enum { LONGEST_BLAST = 30 };
    return shot->life.ticks == 0 || shot->life.ticks > LONGEST_BLAST;
}
void draw_blast(const Frame *frame, Entity entity);
void draw_shot(const Frame *frame, Entity entity);

// overlays.c
void draw_colliders(const Frame *frame);
void draw_edge_marks(const Frame *frame);
void draw_map(const Frame *frame);

// combinations.c
enum { NOTE_SIZE = 2 * TEXT_SIZE };
// What an offer combines with in the viewer's build, and what it would lead to. It may be empty.
void word_combinations(char note[NOTE_SIZE], const Frame *frame, int upgrade);

// offers.c
void draw_offers(const Frame *frame);
// Gives the rows that the offers and their words take up.
Rows draw_offer_words(const Frame *frame);

// notices.c
// The wave's title, or else its stage's.
const char *place_title(const World *world);
void draw_notices(const Frame *frame);
void draw_count_in(const Frame *frame);
void draw_word(const Frame *frame);

// boss_card.c
// Gives the rows that its band takes.
Rows draw_card(const Frame *frame);
// The small print of a boss's card.
void draw_card_title(const Frame *frame);
// Who speaks, and the line, where the look or the link has no card to put them on.
void draw_bare_card(const Frame *frame);
enum { QUOTE_SIZE = TEXT_SIZE + TEMPLATE_SIZE + 8 };
// The boss's line in quotes, after its speaker if that still makes one row of that width.
void quote_speech(char quote[QUOTE_SIZE], const Frame *frame, int width);

// hints.c
// Whether a fight is on, and no hint of the game or the wave shows.
bool is_hint_free(const World *world);
// How many rows the hint takes, which is 0 if there is none.
int hint_rows(const Frame *frame);
void draw_hint(const Frame *frame);

// status.c
void draw_status(const Frame *frame);
// The column before which it ends, to leave room for the tick.
int bottom_line_end(const Frame *frame);
void draw_bottom_line(const Frame *frame);
void draw_tick(Canvas *canvas, Outcome outcome, int64_t tick);

#endif
