// The warnings of `check`, each held against a game: what is said to do nothing changes none, and a
// room that is said to be endless does not end.
#include <stdio.h>

#include "base/array.h"
#include "base/random.h"
#include "support/rules_text.h"
#include "support/stage.h"

// In these rules, a line that ends in "#! WORDS" must get a warning with those words, and no other
// line may get one. In the mended rules such a line is gone, or is what follows "#=" on it.
#define ARENA "[game]\nbase = arena\n"
#define DUEL "[game]\nbase = duel\n"
#define JOURNEY "[game]\nbase = journey\n"
#define FOE ARENA "[wave 1]\nspawn = 3 foe\ndelay = 0\n[actor foe]\nlike = chaser\n"
#define THING(type)                                                                                \
    ARENA "[group things]\nspawn = 9 thing\nx = 180\ny = 90\nwidth = 150\nheight = 90\n"           \
          "[actor thing]\ntype = " type "\n"
#define DART ARENA "[actor hero]\non_swing = dart\n[actor dart]\nlike = arrow\n"
#define HERO ARENA "[actor hero]\n"
#define TRIGGER "triggers = t\n[trigger t]\n"
#define BURN "[status burn]\nharm = 1\nevery = 9\ntime = 60\n"
#define BOG                                                                                        \
    JOURNEY "[wave 1]\nstages = bog\n[stage bog]\nactors = slick\nrow_1 = \"============\"\n"      \
            "row_2 = \"=@==========\"\nrow_3 = \"============\"\n[status chilled]\ntime = 9\n"     \
            "speed = *0.5\n[actor slick]\ntype = prop\nteam = 15\nglyph = =\n" TRIGGER             \
            "status = chilled\n"

static const char *const idle[] = {
    // Causes
    BOG "to = other\non = touch #! \"on = time\"\n",
    FOE TRIGGER "spawn = arrow\non = swing #! only for a hero\n",
    FOE TRIGGER "spawn = arrow\non = dash #! only for a hero\n",
    FOE TRIGGER "spawn = arrow\non = hurt, stand #! \"on = stand\" #= on = hurt\n",
    FOE TRIGGER "spawn = arrow\non = parry #! has a \"parry\"\n",
    FOE TRIGGER "spawn = arrow\non = block #! no \"shield\"\n",
    FOE TRIGGER "spawn = arrow\non = broken #! needs a \"posture\"\n",
    FOE "touch = 0\n" TRIGGER "spawn = arrow\non = hit #! no \"cut\" or \"touch\"\n",
    FOE "touch = 0\n" TRIGGER "spawn = arrow\non = kill #! does not cut\n",
    HERO TRIGGER "spawn = arrow\non = clash #! no \"rebound\"\n",
    HERO TRIGGER "spawn = arrow\non = deathblow #! no actor has a \"posture\"\n",
    HERO TRIGGER "spawn = arrow\non = break #! no actor has a \"posture\"\n",
    DART "touch = 9\n" TRIGGER "spawn = arrow\non = kill #! whoever shot it\n",
    DART "deflectable = no\n" TRIGGER "spawn = arrow\non = hurt #! \"deflectable\"\n",
    THING("prop") TRIGGER "spawn = arrow\non = hurt #! nothing can hit a prop\n",
    THING("prop") TRIGGER "spawn = arrow\non = death #! no \"health\" or \"lifetime\"\n",
    THING("pickup") TRIGGER "spawn = arrow\non = hurt #! nothing can hit a pick-up\n",
    HERO "triggers = t\n[trigger t]\non = dash\nspawn = arrow\n[actor chaser]\n"
         "triggers = t #! [trigger t] never fires for it\n",
    ARENA "[animation slash]\nfires = t\n[trigger t]\nspawn = arrow\non = hit #! no actor has it\n",
    HERO TRIGGER
    "on = swing\nstatus = s\n[status s]\nspeed = *2\nuntil = stand #! ends no status\n",
    HERO TRIGGER "on = swing\nstatus = s\n[status s]\nspeed = *2\nuntil = parry #! never happens\n",
    // Recipients and effects
    HERO TRIGGER "on = swing\nspawn = arrow\nto = other #! has no other #= chance = 0\n",
    HERO TRIGGER "on = swing\nspawn = arrow\nif_other = burn #! has no other #= chance = 0\n" BURN,
    HERO TRIGGER "on = hit\nspawn = arrow\nif_other = burn #! nobody gets #= chance = 0\n" BURN,
    FOE TRIGGER "on = death\nspawn = arrow\nscore = 9 #! never a hero\n",
    FOE TRIGGER "on = death\nspawn = arrow\nheal = 9 #! never a living actor\n",
    FOE TRIGGER "on = hurt\nto = friends\nheal = 1\nupgrade = heart #! never a hero\n",
    HERO TRIGGER "on = hit\nto = other\nheal = 1\nscore = 9 #! never a hero\n",
    HERO TRIGGER "on = kill\nto = other\nspawn = arrow\nstatus = burn #! living fighter\n" BURN,
    THING("pickup") TRIGGER "on = touch\nspawn = arrow\nheal = 1 #! never a living actor\n",
    DART TRIGGER "on = hit\nspawn = arrow\nstatus = burn #! living fighter\n" BURN,
    HERO TRIGGER "on = swing\nspawn = arrow\nspread = 90 #! two or more\n",
    HERO "triggers = t\n[trigger t] #! has no effect #= [trigger t]\non = swing\n",
    // Actors
    HERO "lifetime = 150 #! falls only when its health is gone\n",
    ARENA "[weapon brief]\nlifetime = 150 #! falls only when\n",
    HERO TRIGGER "on = swing\nstatus = s\n[status s]\nlifetime = 9 #! falls only when\n",
    HERO "rebound = flinch #! no other actor\n",
    HERO "attack = slash\nfinisher = none\ncombo_window = 90 #! no second\n"
         "[upgrade whirlwind]\nfinisher = none\n",
    ARENA
    "[weapon blunt]\nknockback = *2 #! goes with\nmercy = 9\nheal_every = *2 #! multiplies 0\n"
    "[upgrade leech]\nheal_every = 0\n",
    FOE "touch = 0\non_kill = arrow #! does not cut\nheal_every = 1 #! does not cut\n",
    FOE TRIGGER "on = hurt\nstatus = s\n[status s]\ndashes = 2 #! only a hero\n"
                "announce = 9 #! settled before\n",
    DART "touch_every = 9 #! \"pierces = yes\"\n",
    DART "touch = 0\npierces = yes #! no \"touch\"\n",
    THING("prop") "health = 1\nscore = 9 #! for fighters\ncounts = no #! for fighters\n",
    THING("prop") "on_death = arrow #! \"lifetime\"\non_hurt = arrow #! nothing can hit\n",
    THING("prop") "idle = a\n[animation a]\nsafe = yes #! nothing can hit\n"
                  "move_forward = 1 #! do not move\non_wall = wait #! runs into walls\n",
    FOE "idle = a\n[animation a]\ntracks = yes #! only a hero\ntip_from = 0.1 #! no \"tip\"\n"
        "shoot = arrow\nspread = 90 #! two or more\n",
    HERO "beacon = no\n[actor chaser]\nmarch = 500 #! no actor is a \"beacon\"\n",
    THING("prop") "idle = a\n[animation a]\nturns = no #! ever turns\nguards = no #! \"shield\"\n"
                  "uninterruptible = yes #! only a fighter\n",
    // The game, its waves and its doors
    ARENA "[wave 1]\none_of = archer\nroster = charger #! no \"budget\"\n",
    ARENA "win_by_captains = no #! no actor is a \"captain\"\nsquad_elites = 2 #! \"squads\"\n"
          "ring_answer = Run. #! \"close_after\"\n[wave 1]\nclose_harm = 5 #! \"close_after\"\n"
          "elites = burn #! no \"elite_chance\"\n" BURN,
    ARENA "[wave 1]\nspawn = none\nroster = chaser\nbudget = 2\nrounds = 3 #! repeats \"spawn\"\n",
    ARENA "[wave 1]\nelites = s\nelite_chance = 1\n[status s]\nplays = stagger #! a trigger gives\n"
          "time = 30\nharm = 1 #! before its first\n",
    ARENA "[door d]\nthreat = 0.5 #! \"budget\"\nelite_chance = 1 #! \"elites\"\n",
    ARENA "[upgrade heart]\ntimes = 0\n[upgrade soul]\nhealth = +1\n"
          "needs = heart #! never offered #= times = 0\n",
    ARENA "[upgrade soul] #! has no effect #= [upgrade soul]\n",
    ARENA
    "[wave 1]\nstages = s\n[stage s]\nrow_1 = \"@..\"\nactors = hound #! none of their glyphs\n",
    ARENA
    "[wave 1]\nstages = s\n[stage s]\nrow_1 = \"@.O\"\n"
    "actors = a, b #! O stands for a #= actors = a\n[actor a]\ntype = prop\n[actor b]\nlike = a\n",
    JOURNEY "hero_x = 20 #! every wave has a stage\n",
    DUEL "revive_time = 1 #! a duel has no\n[actor hero]\nteam = 3 #! teams 8 to 11\n"
         "[wave 1]\ntokens = 1 #! in a duel\ndelay = 5 #! nobody comes\n"
         "[difficulty hard]\nenemy_speed = 2 #! no enemies\n",
    DUEL "[upgrade wings] #! get no prizes #= [upgrade wings]\nspeed = +1\n",
};

// Near misses of those. Each changes the game by its last line.
static const char *const active[] = {
    BOG "on = time\nevery = 1\nradius = 15\nto = enemies\n",
    FOE "shield = 120\n" TRIGGER "spawn = arrow\non = block\n",
    FOE TRIGGER "spawn = arrow\non = touch\n",
    FOE TRIGGER "on = death\nto = other\nscore = 9\n",
    FOE "lifetime = 9\n",
    HERO "on_death = 4 chaser\nlifetime = 60\n",
    HERO TRIGGER "on = kill\nscore = 9\n",
    DART TRIGGER "on = hit\nto = other\nstatus = s\n[status s]\nspeed = 0\n",
    THING("prop") "weight = 1\n" TRIGGER "spawn = chaser\nchance = 0.1\non = hurt\n",
    THING("pickup") TRIGGER "on = touch\nto = other\nscore = 9\n",
    THING("prop") "weight = 9\nidle = a\n[animation a]\nsafe = yes\nmove_forward = 1\n",
};

#define ROOM(base) "[game]\nbase = " base "\ndrop = waves\n[wave 1]\ndelay = 0\n"
#define LONE(base) ROOM(base) "spawn = foe\n[actor foe]\nlike = chaser\n"
#define GHOST "[actor ghost]\nlike = chaser\nhealth = 0 #! cannot die #= health = 1\n"
#define STEP ROOM("arena") "until = t #! "
#define STRONG "[difficulty normal]\nhero_health = 100\nactor hero.power = 9\n"

// The first room of each is endless, and ends once it is mended.
static const char *const endless[] = {
    LONE("journey") "on_death = ghost\n" GHOST,
    LONE("arena") "idle = call_up\n[animation call_up]\nshoot = imp\nnext = wait\n[actor imp]\n"
                  "like = chaser\n" TRIGGER "on = death\nspawn = ghost\n" GHOST,
    LONE("arena") "[group haunt]\nspawn = ghost\nx = 50\ny = 50\n" GHOST,
    ROOM("arena") "spawn = chaser\nelites = s\nelite_chance = 1\n[status s]\non_death = "
                  "ghost\n" GHOST,
    LONE("journey") "attack = none\nkeep_away = 0\nidle = mist #! no blow gets through\n"
                    "[animation mist]\nloop = yes\nsafe = yes\n",
    LONE("arena") "shield = 360 #! no blow gets through\n",
    LONE("arena") "idle = a #! no blow gets through\n[animation a]\nloop = yes\nblock = yes\n",
    ROOM("arena") "spawn = chaser\n[actor hero]\nfinisher = none\n"
                  "attack = none #! nothing there can hurt it\n",
    ROOM("arena") "spawn = chaser\n[group nests]\nspawn = nest\nx = 50\ny = 50\n[actor nest]\n"
                  "type = prop\ntriggers = t #! summons faster #= triggers = none\n"
                  "[trigger t]\non = time\nevery = 50\nspawn = chaser\n",
    "[game]\nbase = arena\nwidth = 0\nheight = 0\n[wave 1]\nspawn = chaser\n[group birds]\nspawn = "
    "bird\ny = 900\n[actor hero]\ndash = "
    "none\n"
    "[actor bird]\nlike = chaser\nmove = fly #! flies off\nspeed = 9\n",
    STEP "never happens #= until = t\nspawn = chaser\n[actor hero]\n" TRIGGER
         "on = parry #! never happens #= on = hit\n",
    STEP "needs an enemy #= until = t\nspawn = post\n[actor post]\nmove = stand\nhealth = 0 #= "
         "health = 1\n[actor hero]\n" TRIGGER "on = kill\n",
    STEP "no actor there has it #= until = t\nspawn = chaser #= spawn = hound\n[wave 2]\nspawn = "
         "hound\n[actor hound]\n" TRIGGER "on = death\n",
};

// Near misses of those, whose first room ends.
static const char *const ending[] = {
    LONE("arena") "on_death = ghost\n[actor ghost]\nlike = chaser\nhealth = 0\ncounts = no\n",
    LONE("arena") "on_death = ghost\n[actor ghost]\nlike = chaser\nhealth = 0\nlifetime = 60\n",
    LONE("arena") "[actor hero]\non_kill = ghost\n[actor ghost]\nlike = chaser\nhealth = 0\n",
    ROOM("arena") "time = 300\nspawn = foe\n[actor foe]\nlike = chaser\nshield = 360\n",
    LONE("arena") "shield = 360\n[actor hero]\nbreaks_shields = yes\n",
    LONE("arena") "shield = 360\n[actor hero]\n" TRIGGER
                  "on = time\nto = enemies\nstatus = burn\n" BURN,
    LONE("arena") "idle = a\n[animation a]\nloop = yes\nblock = yes\n[animation slash]\nblow = "
                  "heavy\n",
    LONE("arena") "[group nests]\nspawn = nest\nx = 50\ny = 50\n[actor nest]\ntype = prop\n" TRIGGER
                  "on = time\nevery = 600\nspawn = chaser\n",
};

static void expect_marked_warnings(const char *text) {
    Complaints said;
    ck_assert_msg(rules_text_passes_check(text, &said), "%s\n%s", text, said.text);
    int marks = 0, number = 1;
    for (const char *line = text; *line; line = strchr(line, '\n') + 1, number++) {
        char words[128], place[32];
        if (sscanf(line, "%*[^#\n]#! %127[^#\n]", words) != 1)
            continue;
        if (words[strlen(words) - 1] == ' ')
            words[strlen(words) - 1] = '\0';
        snprintf(place, sizeof place, "test.ini:%d: warning: ", number);
        const char *warning = strstr(said.text, place);
        const char *found = warning ? strstr(warning, words) : NULL;
        ck_assert_msg(found && found < warning + strcspn(warning, "\n"), "%s\n%s", text, said.text);
        marks++;
    }
    ck_assert_msg(said.count == marks, "%s\n%s", text, said.text);
}

typedef struct {
    char text[2048];
} Text;

static Text mended(const char *text) {
    Text result = {""};
    for (const char *line = text; *line; line = strchr(line, '\n') + 1) {
        char own[256];
        snprintf(own, sizeof own, "%.*s", (int)strcspn(line, "\n"), line);
        const char *instead = strstr(own, "#= ");
        if (instead || !strstr(own, "#!"))
            text_add_item(result.text, sizeof result.text, "\n", instead ? instead + 3 : own);
    }
    return result;
}

// Of every tick of a fight.
static uint64_t course_of(const char *text) {
    stage_setup(text, (Setup){.seed = 1, .scale = 1, .seats = strstr(text, DUEL) ? 2 : 1});
    Bot bot = {.kind = BOT_MASHER};
    uint64_t hash = 0;
    for (int tick = 0; tick < 900; tick++) {
        run_bot(&bot, 1);
        hash = hash_mix(hash_mix(hash, game_hash(&game)), entities_count(&world->entities));
    }
    bot_fini(&bot);
    return hash;
}

static bool first_room_ends(const char *text) {
    Text strong;
    snprintf(strong.text, sizeof strong.text, "%.1900s\n" STRONG, text);
    stage_rules(strong.text);
    Bot bot = {.kind = BOT_MASHER};
    for (int tick = 0; tick < 1800 && world->wave.phase == PHASE_FIGHT; tick++)
        run_bot(&bot, 1);
    bot_fini(&bot);
    ck_assert_msg(game_summary(&game).outcome != OUTCOME_LOST, "%s", text);
    return world->wave.phase != PHASE_FIGHT;
}

TEST(what_is_said_to_do_nothing_changes_no_game) {
    for (size_t i = 0; i < COUNT_OF(idle); i++) {
        expect_marked_warnings(idle[i]);
        ck_assert_msg(course_of(idle[i]) == course_of(mended(idle[i]).text), "%s", idle[i]);
    }
}

TEST(what_changes_a_game_gets_no_warning) {
    for (size_t i = 0; i < COUNT_OF(active); i++) {
        Text shorter;
        snprintf(shorter.text, sizeof shorter.text, "%.*s", (int)strlen(active[i]) - 1, active[i]);
        *strrchr(shorter.text, '\n') = '\0';
        expect_marked_warnings(active[i]);
        ck_assert_msg(course_of(active[i]) != course_of(shorter.text), "%s", active[i]);
    }
}

TEST(a_room_that_is_said_to_be_endless_ends_only_when_it_is_mended) {
    for (size_t i = 0; i < COUNT_OF(endless); i++) {
        expect_marked_warnings(endless[i]);
        ck_assert_msg(!first_room_ends(endless[i]), "%s", endless[i]);
        ck_assert_msg(first_room_ends(mended(endless[i]).text), "%s", endless[i]);
    }
}

TEST(a_room_that_ends_gets_no_warning) {
    for (size_t i = 0; i < COUNT_OF(ending); i++) {
        expect_marked_warnings(ending[i]);
        ck_assert_msg(first_room_ends(ending[i]), "%s", ending[i]);
    }
}

TEST(an_endless_room_is_blamed_on_the_nearest_line_of_the_file) {
    expect_marked_warnings(
        ARENA "[actor enemy]\nlifetime = 0\n[actor shard]\nhealth = 0 #! [actor shard] keeps\n");
    expect_marked_warnings(ARENA
                           "[difficulty hard]\nactor shard.health = 0 #! [actor shard] keeps\n");
    expect_marked_warnings(
        ARENA "[actor chaser]\non_death = ghost #! [actor ghost] keeps\n[actor ghost]\n");
    expect_marked_warnings(
        ARENA "lone_timer = no\n[actor hero]\ndash = none\nspeed = 0 #! cannot walk\n");
    expect_marked_warnings("[game]\nbase = classic\n[group king]\nspawn = king #! being "
                           "won\n[actor king]\ncaptain = yes\n");
}
