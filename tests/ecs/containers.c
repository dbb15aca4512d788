#include "ecs/join.h"
#include "support/test.h"

CONTAINER_TYPE(Ints, ints, int)

enum { TYPES = 4, MOST_BIRTHS = 3000 };

// The real thing, and beside it a naive model: a row for every entity ever born.
typedef struct {
    Entities entities;
    Ints containers[TYPES];
    struct {
        Entity handle;
        bool alive, has[TYPES];
        int value[TYPES];
    } rows[MOST_BIRTHS];
    int births;
} Pair;

static Pair pair;

static void begin(void) {
    pair = (Pair){.births = 0};
    for (int type = 0; type < TYPES; type++)
        container_init(&pair.containers[type].base, &pair.entities, sizeof(int));
}

static void end(void) {
    for (int type = 0; type < TYPES; type++)
        container_fini(&pair.containers[type].base);
    entities_fini(&pair.entities);
}

static void change_something(void) {
    const int choice = roll_int(0, 19), type = roll_int(0, TYPES - 1);
    if (pair.births == 0 || choice < 2) {
        pair.rows[pair.births].alive = true;
        pair.rows[pair.births++].handle = entities_create(&pair.entities);
        return;
    }
    // The handle may well be stale, and then nothing may happen.
    const int row = roll_int(0, pair.births - 1);
    const Entity entity = pair.rows[row].handle;
    if (choice < 16) {
        pair.rows[row].value[type] = roll_int(0, 1000000);
        pair.rows[row].has[type] = pair.rows[row].alive;
        ints_add(&pair.containers[type], entity, pair.rows[row].value[type]);
        return;
    }
    const bool dies = choice >= 18;
    for (int each = dies ? 0 : type; each < (dies ? TYPES : type + 1); each++) {
        container_remove(&pair.containers[each].base, entity);
        pair.rows[row].has[each] = false;
    }
    if (dies) {
        entities_destroy(&pair.entities, entity);
        pair.rows[row].alive = false;
    }
}

static void compare_with_model(void) {
    static int visits[TYPES][MOST_BIRTHS];
    memset(visits, 0, sizeof visits);
    const Ints *a = pair.containers, *b = a + 1, *c = a + 2, *d = a + 3;
    JOIN (entity, a)
        visits[0][entity.generation]++;
    JOIN (entity, b, a)
        visits[1][entity.generation]++;
    JOIN (entity, a, c, b)
        visits[2][entity.generation]++;
    JOIN (entity, d, c, b, a)
        visits[3][entity.generation]++;
    size_t counts[TYPES] = {0};
    for (int row = 0; row < pair.births; row++) {
        const Entity entity = pair.rows[row].handle;
        REQUIRE(entity.generation == (uint32_t)row);
        REQUIRE(entities_hold(&pair.entities, entity) == pair.rows[row].alive);
        bool has_all_so_far = true;
        for (int type = 0; type < TYPES; type++) {
            const int *found = ints_find(&pair.containers[type], entity);
            REQUIRE(pair.rows[row].has[type] ? found && *found == pair.rows[row].value[type]
                                             : !found);
            has_all_so_far &= pair.rows[row].has[type];
            REQUIRE(visits[type][row] == has_all_so_far);
            counts[type] += pair.rows[row].has[type];
        }
    }
    for (int type = 0; type < TYPES; type++)
        REQUIRE(pair.containers[type].base.count == counts[type]);
}

TEST(containers_and_joins_agree_with_a_naive_model) {
    begin();
    for (int step = 0; pair.births < MOST_BIRTHS; step++) {
        change_something();
        if (step < 500 || step % 50 == 0)
            compare_with_model();
    }
    end();
}

TEST(a_stale_handle_does_not_find_the_entity_that_took_its_slot) {
    begin();
    const Entity old = entities_create(&pair.entities);
    entities_destroy(&pair.entities, old);
    const Entity young = entities_create(&pair.entities);
    ints_add(pair.containers, young, 5);
    ck_assert_uint_eq(young.index, old.index);
    ck_assert_ptr_null(ints_find(pair.containers, old));
    ck_assert_ptr_null(ints_find(pair.containers, NO_ENTITY));
    end();
}

TEST(break_leaves_a_join_and_continue_goes_on_with_it) {
    begin();
    for (int i = 0; i < 200; i++)
        ints_add(pair.containers, entities_create(&pair.entities), i);
    int sum = 0;
    JOIN (entity, pair.containers) {
        const int value = *ints_at(pair.containers, entity);
        if (value == 100)
            break;
        if (value % 2)
            continue;
        sum += value;
    }
    ck_assert_int_eq(sum, 2450);
    end();
}
