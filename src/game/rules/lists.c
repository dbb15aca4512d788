#include "game/rules/lists.h"

int spawn_list_total(const SpawnList *list) {
    int total = 0;
    for (int i = 0; i < list->count; i++)
        total += list->items[i].number;
    return total;
}

int spawn_list_place(const SpawnList *list, int nth) {
    int place = 0;
    for (; nth >= list->items[place].number; place++)
        nth -= list->items[place].number;
    return place;
}

int spawn_list_actor(const SpawnList *list, int nth) {
    return list->items[spawn_list_place(list, nth)].actor;
}
