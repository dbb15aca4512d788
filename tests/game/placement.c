// Each prize and each door can be reached and chosen, whatever the ground.
#include <stdio.h>

#include "game/space/terrain.h"
#include "support/scene.h"

enum { COLUMNS = 12, ROWS = 6, PACE = 2, ACROSS = 360 / PACE, DOWN = 180 / PACE };

static void room(const char *game_keys, char map[ROWS][COLUMNS + 1]) {
    char stage[512] = "";
    for (int row = 0, used = 0; map && row < ROWS; row++)
        used += snprintf(stage + used, sizeof stage - (size_t)used, "%srow_%d = \"%s\"\n",
                         row == 0 ? "stages = room\n[stage room]\n" : "", row + 1, map[row]);
    scene("[game]\nbase = arena\ndrop = waves\nlone_timer = no\n%s[door a]\n[door b]\n[door c]\n"
          "[wave 2]\nspawn = post\n[wave 1]\nspawn = post\n%s",
          game_keys, stage);
}

static Entity first_touched(Circle body) {
    Entity first = NO_ENTITY;
    JOIN (entity, &world->pickups)
        if (circles_overlap(
                body, (Circle){position_of(entity), pickups_at(&world->pickups, entity)->radius}) &&
            entity_is_older(entity, first))
            first = entity;
    return first;
}

// Walks everywhere in short strides, as the game lets a hero, and stops at each pick-up.
static int count_choices(void) {
    static Tile queue[ACROSS * DOWN];
    bool seen[DOWN][ACROSS] = {{false}};
    Entity found[8];
    int count = 0, queued = 0;
    queue[queued++] = (Tile){(int)position_of(hero).x / PACE, (int)position_of(hero).y / PACE};
    for (int next = 0; next < queued; next++) {
        Circle body = {vec((float)(queue[next].column * PACE), (float)(queue[next].row * PACE)),
                       keys_of(hero)->body.radius};
        if (vec_distance(ground_nearest(&world->ground, body), body.centre) > 0 ||
            (world->ground.stage && terrain_slide(&world->ground, &body, vec(0, 0), false)))
            continue;
        const Entity touched = first_touched(body);
        bool is_new = is_alive(touched);
        for (int i = 0; i < count; i++)
            is_new &= !entity_is(found[i], touched);
        if (is_new)
            found[count++] = touched;
        for (int way = 0; way < 4 && !is_alive(touched); way++) {
            const Tile to = {queue[next].column + (way == 0) - (way == 1),
                             queue[next].row + (way == 2) - (way == 3)};
            if (!seen[to.row][to.column] && queued < ACROSS * DOWN)
                queue[queued++] = to;
            seen[to.row][to.column] = true;
        }
    }
    return count;
}

// Of the prizes and the doors together.
typedef struct {
    int offered, reached;
} Choices;

// The hero stands so far to the right of where it started.
static Choices choices_in_room(uint32_t seed, Revision revision, float walked) {
    scene_again((Setup){.seed = seed, .revision = revision});
    move_to(hero, vec_add(position_of(hero), vec(walked, 0)));
    world->wave.arrived = world->wave.total;
    step(2, 0);
    Choices choices = {(int)pickups_count(&world->pickups), count_choices()};
    world->wave.prizes[0] = 0;
    while (world->wave.phase == PHASE_CHOICE)
        step(1, 0);
    step(1, 0);
    REQUIRE(world->wave.phase == PHASE_DOORS && pickups_count(&world->pickups) > 0);
    choices.offered += (int)pickups_count(&world->pickups);
    choices.reached += count_choices();
    return choices;
}

static void expect_all_within_reach_now(float walked) {
    for (uint32_t seed = 0; seed < 4; seed++) {
        const Choices old = choices_in_room(seed, FIRST_REVISION, walked),
                      now = choices_in_room(seed, LATEST_REVISION, walked);
        ck_assert_int_lt(old.reached, old.offered);
        ck_assert_int_eq(now.offered, old.offered);
        ck_assert_int_eq(now.reached, now.offered);
    }
}

TEST(doors_that_shared_the_end_of_a_passage_can_each_be_chosen) {
    room("", (char[ROWS][COLUMNS + 1]){"......######", "......######", ".@..........",
                                       "......######", "......######", "......######"});
    for (int tiles = 0; tiles < COLUMNS - 1; tiles++)
        expect_all_within_reach_now(30 * (float)tiles);
}

TEST(a_small_view_does_not_heap_the_pick_ups_on_the_hero) {
    room("view_width = 40\nview_height = 40\n", NULL);
    expect_all_within_reach_now(0);
}

// The floor is a random walk, so it is joined, and is anything from a corridor to a hall.
TEST(all_that_is_offered_in_a_random_room_can_be_chosen) {
    int most = 0, offered = 0;
    for (uint32_t trial = 0; trial < 40; trial++) {
        char map[ROWS][COLUMNS + 1] = {{0}};
        for (int row = 0; row < ROWS; row++)
            memset(map[row], trial % 4 == 0 ? TILE_DROP : TILE_WALL, COLUMNS);
        Tile at = {roll_int(0, COLUMNS - 1), roll_int(0, ROWS - 1)};
        for (int steps = roll_int(30, 200); steps > 0; steps--) {
            map[at.row][at.column] = TILE_FLOOR;
            const int way = roll_int(0, 3);
            at = (Tile){int_clamp(at.column + (way == 0) - (way == 1), 0, COLUMNS - 1),
                        int_clamp(at.row + (way == 2) - (way == 3), 0, ROWS - 1)};
        }
        map[at.row][at.column] = TILE_START;
        room("", map);
        const Choices now = choices_in_room(trial, LATEST_REVISION, 0);
        ck_assert_msg(now.reached == now.offered, "trial %u: %d of %d", trial, now.reached,
                      now.offered);
        offered += now.offered;
        most += choices_in_room(trial, FIRST_REVISION, 0).offered;
    }
    ck_assert_int_eq(offered, most);
}

static int offers_with_heroes_at(Setup setup, const Vec places[]) {
    scene_again(setup);
    for (int seat = 0; seat < setup.seats; seat++)
        move_to(hero_of(seat), terrain_nearest_floor(&world->ground, places[seat]));
    world->wave.arrived = world->wave.total;
    step(2, 0);
    REQUIRE(world->wave.phase == PHASE_CHOICE);
    return (int)pickups_count(&world->pickups);
}

TEST(no_room_of_the_journey_lacks_space_for_a_prize_wherever_the_heroes_stand) {
    scene("[game]\nbase = journey\ndrop = rooms\n");
    for (uint32_t trial = 0; trial < 200; trial++) {
        const Setup setup = {
            .seed = trial, .seats = roll_int(1, MAX_SEATS), .first_wave = roll_int(1, 19)};
        Vec places[MAX_SEATS];
        for (int seat = 0; seat < MAX_SEATS; seat++)
            places[seat] = vec((float)roll_int(10, 370), (float)roll_int(10, 190));
        ck_assert_int_eq(offers_with_heroes_at(setup, places), 3);
    }
}
