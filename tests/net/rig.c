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

static void start_clock(Rig *rig, const LobbyState *lobby) {
    game_server_open(&rig->server, lobby, &rig->recording, &rig->game, rig->now + HEARTBEAT);
    peers_open_shared(&rig->peers, &rig->server, RIG_USER, 1);
}

static void stop_clock(Rig *rig) {
    peers_fini(&rig->peers);
    game_server_fini(&rig->server);
}

Rig *rig_open(const char *rules_text, int seats) {
    Rig *rig = calloc(1, sizeof *rig);
    must(rig, "out of memory");
    rig->now = 100 * SECOND;
    begin_game(&rig->recording, &rig->game, rules_text, seats);
    LobbyState lobby = lobby_for_opening(&rig->recording, &(ClientPlan){.name = "ann"});
    lobby.code = (GameCode){"TEST"};
    lobby.opened_at = rig->now;
    lobby.seats[0].user = RIG_USER;
    start_clock(rig, &lobby);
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
    LobbyState lobby = winner->stream.lobby;
    lobby.watchers = 0;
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
    start_clock(rig, &lobby);
}

End *rig_connect(Rig *rig, uint32_t user) {
    must(rig->end_count < RIG_MAX_ENDS, "too many ends");
    End *end = &rig->ends[rig->end_count++];
    end->peer = peers_connect(&rig->peers, user, rig->now);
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
                 name, rig->server.lobby.is_stepped, rig->now, ahead);
    end->is_seated = name;
    rig_say(rig, end, "@kirimai %d %s\n%s", PROTOCOL_VERSION, simulation_version, request);
}

End *rig_join(Rig *rig, const char *name) {
    End *end = rig_connect(rig, RIG_USER);
    ask(rig, end, name);
    return end;
}

void rig_rejoin(Rig *rig, End *end, const char *name) {
    end->peer = peers_connect(&rig->peers, RIG_USER, rig->now);
    stream_reconnect(&end->stream);
    ask(rig, end, name);
}

void rig_hang_up(Rig *rig, End *end) {
    peers_disconnect(&rig->peers, end->peer);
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
        peers_receive(&rig->peers, end->peer, text, strlen(text), rig->now);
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
    for (size_t size; (size = peers_output(&rig->peers, end->peer, &bytes, rig->now)) > 0;) {
        if (end->is_deaf || end->is_stopped)
            break;
        stream_add(&end->stream, bytes, size);
        peers_sent(end->peer, size, rig->now);
        end_take_events(end);
    }
    if (end->peer->state == PEER_DONE) {
        peers_disconnect(&rig->peers, end->peer);
        end->peer = NULL;
    }
}

void rig_settle(Rig *rig) {
    peers_advance(&rig->peers, rig->now);
    for (int i = 0; i < rig->end_count; i++)
        if (rig->ends[i].peer)
            deliver(rig, &rig->ends[i]);
}

static void wait_for_deadline(Rig *rig, Micros until) {
    const Micros next =
        micros_min(micros_min(until, rig->now + HEARTBEAT), peers_deadline(&rig->peers));
    rig->now = micros_max(next, rig->now + 1);
    for (End *end = rig->ends; end < rig->ends + rig->end_count; end++)
        if (end->peer && end->is_seated && !end->is_stopped)
            peers_receive(&rig->peers, end->peer, "@beat\n", strlen("@beat\n"), rig->now);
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
