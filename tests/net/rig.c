#include "net/rig.h"

#include <inttypes.h>

#include "net/entry.h"
#include "store/recording/reader.h"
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

const char duel_rules[] =
    "[game]\nhero = hero\nwidth = 100\nheight = 80\nseats = 2\nrounds_to_win = 3\n"
    "[animation still]\nloop = yes\n"
    "[actor hero]\nteam = 0\nradius = 5\nspeed = 2\nhealth = 5\nidle = still\n"
    "[weapon katana]\nreach = 4\n[weapon spear]\nreach = 9\n[wave 1]\n";

static void must(bool holds, const char *why) {
    if (holds)
        return;
    fprintf(stderr, "%s\n", why);
    abort();
}

void begin_game(Match *match, const char *rules_text, int seats) {
    const Setup setup = {.seed = 1, .scale = 1, .seats = seats};
    const RecordingHeader header = {.program = "test", .id = 1};
    Error error = {0};
    *match = (Match){.plan = {.setup = setup}, .recording = {.rules = rules_from_text(rules_text)}};
    must(match_reset(match, setup.seed, &error) &&
             recording_begin(&match->recording, header, &match->game, &error),
         error.message);
}

static void start_clock(Rig *rig, const LobbyState *lobby) {
    game_server_open(&rig->server, lobby, &rig->match, rig->now + HEARTBEAT);
    peers_open_shared(&rig->peers, &rig->server, RIG_USER, 1);
}

Rig *rig_open(const char *rules_text, int seats) {
    Rig *rig = calloc(1, sizeof *rig);
    must(rig, "out of memory");
    rig->now = 100 * SECOND;
    begin_game(&rig->match, rules_text, seats);
    LobbyState lobby = lobby_for_opening(&rig->match.recording, &(ClientPlan){.name = "ann"});
    lobby.code = (GameCode){"TEST"};
    lobby.opened_at = rig->now;
    lobby.seats[0].user = lobby.opener.user = RIG_USER;
    start_clock(rig, &lobby);
    return rig;
}

void end_fini(End *end) {
    stream_fini(&end->stream);
    match_close(&end->match);
}

void rig_close(Rig *rig) {
    peers_fini(&rig->peers);
    for (int i = 0; i < rig->end_count; i++)
        end_fini(&rig->ends[i]);
    match_close(&rig->match);
    free(rig);
}

void rig_replace_clock(Rig *rig, const End *winner) {
    const Recording *copy = &winner->match.recording;
    Error error = {0};
    LobbyState lobby = winner->stream.lobby;
    lobby.watchers = 0;
    peers_fini(&rig->peers);
    for (int i = 0; i < rig->end_count; i++)
        rig->ends[i].peer = NULL;
    Recording recording;
    match_close(&rig->match);
    must(recording_copy(&recording, copy, recording_length(copy), &error) &&
             match_open_recording(&rig->match, &recording, &error) &&
             match_catch_up(&rig->match, &error),
         error.message);
    start_clock(rig, &lobby);
}

End *rig_connect(Rig *rig, uint32_t user) {
    must(rig->end_count < RIG_MAX_ENDS, "too many ends");
    End *end = &rig->ends[rig->end_count++];
    end->peer = peers_connect(&rig->peers, user, rig->now);
    return end;
}

static void ask(Rig *rig, End *end, const char *name) {
    const RecordedTicks *ticks = &end->match.recording.ticks;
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
        match_close(&end->match);
        stream_load(&end->stream, &end->match, &ignored);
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
    const int64_t last = rig->match.game.ticks + ticks;
    const Micros limit = rig->now + SECOND + ticks * (SECOND / 10);
    while (rig->match.game.ticks < last && !game_is_over(&rig->match.game)) {
        must(rig->now < limit, "the clock stands still");
        wait_for_deadline(rig, NEVER);
    }
}
