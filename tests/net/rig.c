#include "net/rig.h"

#include <inttypes.h>

#include "net/entry.h"
#include "support/rules_text.h"

const char lasting_rules[] = "[game]\nbase = arena\n[actor hero]\nhealth = 900\n";

const char brief_rules[] =
    "[game]\nhero = hero\nhero_x = 50\nhero_y = 40\nwidth = 100\nheight = 80\nchoice_time = 20\n"
    "[animation still]\nloop = yes\n"
    "[animation swing]\nweapon_from = -90\nweapon_to = 90\ncut = 1\n"
    "[actor hero]\nteam = 0\nradius = 5\nspeed = 2\nhealth = 50\nmercy = 30\nreach = 4\naim = 1.5\n"
    "idle = still\nattack = swing\n"
    "[actor wolf]\nradius = 5\nhealth = 1\nscore = 10\nidle = still\n"
    "[wave 1]\nspawn = wolf\ndelay = 5\n"
    "[wave 2]\nspawn = wolf\ndelay = 5\n";

static void must(bool holds, const char *why) {
    if (holds)
        return;
    fprintf(stderr, "%s\n", why);
    abort();
}

void begin_game(Recording *recording, Game *game, const char *rules_text, int seats) {
    const Setup setup = {.seed = 1, .scale = 1, .seats = seats};
    const RecordingHeader header = {.program = "test", .id = 1};
    Error error = {0};
    *recording = (Recording){.rules = rules_from_text(rules_text)};
    must(game_init(game, recording->rules, setup, &error) &&
             recording_begin(recording, header, game, &error),
         error.message);
}

static void start_clock(Rig *rig, const Roster *roster) {
    clock_open(&rig->clock, roster, &rig->recording, &rig->game, rig->now + HEARTBEAT);
    host_open_shared(&rig->host, &rig->clock, RIG_USER, 1);
}

static void stop_clock(Rig *rig) {
    host_fini(&rig->host);
    clock_fini(&rig->clock);
}

Rig *rig_open(const char *rules_text, int seats) {
    Rig *rig = calloc(1, sizeof *rig);
    must(rig, "out of memory");
    rig->now = 100 * SECOND;
    begin_game(&rig->recording, &rig->game, rules_text, seats);
    Roster roster = roster_for_opening(&rig->recording, &(ClientPlan){.name = "ann"});
    roster.code = (GameCode){"TEST"};
    roster.opened_at = rig->now;
    roster.seats[0].user = RIG_USER;
    start_clock(rig, &roster);
    return rig;
}

void end_fini(End *end) {
    stream_fini(&end->stream);
    game_fini(&end->game);
    recording_fini(&end->recording);
}

void rig_close(Rig *rig) {
    stop_clock(rig);
    for (int i = 0; i < rig->end_count; i++)
        end_fini(&rig->ends[i]);
    game_fini(&rig->game);
    recording_fini(&rig->recording);
    free(rig);
}

void rig_replace_clock(Rig *rig, const End *winner) {
    const Recording *copy = &winner->recording;
    Error error = {0};
    Roster roster = winner->stream.roster;
    roster.watchers = 0;
    stop_clock(rig);
    for (int i = 0; i < rig->end_count; i++)
        rig->ends[i].peer = NULL;
    rig->recording.ending = copy->ending;
    recorded_ticks_copy(&rig->recording.ticks, &copy->ticks);
    checkpoints_copy(&rig->recording.checkpoints, &copy->checkpoints);
    seat_changes_copy(&rig->recording.seats, &copy->seats);
    bool played =
        game_restore(&rig->game, recording_checkpoint(copy, recording_length(copy)), &error);
    while (played && rig->game.ticks < recording_length(copy))
        played = game_tick(&rig->game, copy->ticks.items[rig->game.ticks].input, &error);
    must(played, error.message);
    start_clock(rig, &roster);
}

End *rig_connect(Rig *rig, uint32_t user) {
    must(rig->end_count < RIG_MAX_ENDS, "too many ends");
    End *end = &rig->ends[rig->end_count++];
    end->peer = host_connect(&rig->host, user, rig->now);
    return end;
}

static void ask(Rig *rig, End *end, const char *name) {
    const RecordedTicks *ticks = &end->recording.ticks;
    char request[300] = "@watch\n", ahead[64] = "";
    if (ticks->count > 0)
        snprintf(ahead, sizeof ahead, "@ahead %zu %" PRIu64 "\n", ticks->count,
                 input_pack(ticks->items[ticks->count - 1].input));
    if (name)
        snprintf(request, sizeof request, "@name %s\n@code TEST\n@play 0 %d %" PRId64 " 0\n%s",
                 name, rig->clock.roster.is_stepped, rig->now, ahead);
    end->is_seated = name;
    rig_say(rig, end, "@kirimai %d %s\n%s", PROTOCOL_VERSION, simulation_version, request);
}

End *rig_join(Rig *rig, const char *name) {
    End *end = rig_connect(rig, RIG_USER);
    ask(rig, end, name);
    return end;
}

void rig_rejoin(Rig *rig, End *end, const char *name) {
    end->peer = host_connect(&rig->host, RIG_USER, rig->now);
    stream_reconnect(&end->stream);
    ask(rig, end, name);
}

void rig_hang_up(Rig *rig, End *end) {
    host_disconnect(&rig->host, end->peer);
    end->peer = NULL;
    rig_settle(rig);
}

void rig_say(Rig *rig, End *end, const char *format, ...) {
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (end->peer)
        host_receive(&rig->host, end->peer, text, strlen(text), rig->now);
    rig_settle(rig);
}

void end_take_events(End *end) {
    Error ignored; // The stream keeps it.
    for (ClientEvent event; (event = stream_next(&end->stream)) != CLIENT_IDLE;) {
        if (event != CLIENT_NEW_GAME)
            continue;
        game_fini(&end->game);
        recording_fini(&end->recording);
        stream_load(&end->stream, &end->recording, &end->game, &ignored);
        end->games++;
    }
}

static void deliver(Rig *rig, End *end) {
    const char *bytes;
    for (size_t size; (size = host_output(&rig->host, end->peer, &bytes, rig->now)) > 0;) {
        if (end->is_deaf || end->is_stopped)
            break;
        stream_add(&end->stream, bytes, size);
        host_sent(end->peer, size, rig->now);
        end_take_events(end);
    }
    if (end->peer->state == PEER_DONE) {
        host_disconnect(&rig->host, end->peer);
        end->peer = NULL;
    }
}

void rig_settle(Rig *rig) {
    host_advance(&rig->host, rig->now);
    for (int i = 0; i < rig->end_count; i++)
        if (rig->ends[i].peer)
            deliver(rig, &rig->ends[i]);
}

static void wait_for_deadline(Rig *rig, Micros until) {
    const Micros next =
        micros_min(micros_min(until, rig->now + HEARTBEAT), host_deadline(&rig->host));
    rig->now = micros_max(next, rig->now + 1);
    for (End *end = rig->ends; end < rig->ends + rig->end_count; end++)
        if (end->peer && end->is_seated && !end->is_stopped)
            host_receive(&rig->host, end->peer, "@beat\n", strlen("@beat\n"), rig->now);
    rig_settle(rig);
}

void rig_wait(Rig *rig, Micros time) {
    for (const Micros until = rig->now + time; rig->now < until;)
        wait_for_deadline(rig, until);
}

void rig_run(Rig *rig, int ticks) {
    const int64_t last = rig->game.ticks + ticks;
    const Micros limit = rig->now + SECOND + ticks * (SECOND / 10);
    while (rig->game.ticks < last && !game_is_over(&rig->game)) {
        must(rig->now < limit, "the clock stands still");
        wait_for_deadline(rig, NEVER);
    }
}
