#include "term/input/decoder.h"

#include <stdio.h>

#include "base/array.h"
#include "support/test.h"

static Decoder decoder;
static Micros now;
static char heard[512];

static void start(void) {
    decoder = (Decoder){0};
    heard[0] = '\0';
}

static void note(Event event) {
    static const char *const kinds[] = {
        [EVENT_FOCUS_LOST] = "unfocus",  [EVENT_INTERRUPT] = "interrupt",
        [EVENT_SUSPEND] = "suspend",     [EVENT_STATUS] = "status",
        [EVENT_TRUECOLOR] = "truecolor", [EVENT_ATTRIBUTES] = "attributes",
        [EVENT_CURSOR] = "cursor"};
    static const char *const motions[] = {"", "*", "^"};
    char *end = heard + strlen(heard);
    const size_t room = sizeof heard - strlen(heard);
    const Key key = event.key;
    if (event.kind == EVENT_KEY && key_is_mouse(key.code))
        snprintf(end, room, "%s%c%d,%d ", motions[key.motion], "LMRUDP"[key.code - CODE_MOUSE_LEFT],
                 key.column, key.row);
    else if (event.kind == EVENT_KEY)
        snprintf(end, room, "%s%s%s%s ", motions[key.motion], key_name_of(key.code).text,
                 key.place == key.code ? "" : "@",
                 key.place == key.code ? "" : key_name_of(key.place).text);
    else if (event.kind == EVENT_KEY_FLAGS)
        snprintf(end, room, "flags%u ", (unsigned)event.first);
    else if (event.kind != EVENT_NONE)
        snprintf(end, room, "%s ", kinds[event.kind]);
}

static void feed_part(const char *bytes, size_t count) {
    for (Unread unread = {bytes, bytes + count}; unread.next < unread.end;)
        note(decoder_next(&decoder, &unread, now));
}

static void feed(const char *bytes) {
    feed_part(bytes, strlen(bytes));
}

static void pass(Micros time) {
    now += time;
    if (now >= decoder_deadline(&decoder))
        note(decoder_expire(&decoder));
}

static const struct {
    const char *bytes, *events;
} samples[] = {
    {"wW \t\r\x7f", "w w Space Tab Enter Backspace "},
    {"\033[A\033OB\033[1;5C\033[D", "Up Down Right Left "},
    {"\033[H\033[4~\033[5~\033[E\033[G\033Ow\033OM", "Home End PageUp 5 5 7 Enter "},
    {"\xd0\xa6\xd1\x86", "ц ц "},
    {"\xd0w\x80\xff\xffx", "w x "},
    {"\003\032\023", "interrupt suspend "},
    {"\033qw\033\033[A", "w Esc Up "},
    {"\033\r\033\t\033\xd1\x86\033\003w", "interrupt w "},
    {"\033[113;3u\033[9;3u\033[113;9u\033[113;7u\033[113;3:3u", "^q "},
    {"\033]11;rgb:1d1d/afaf/fdfd\007w\033]52;c;qp\033\\a", "w a "},
    {"\033P>|kitty(0.26) and a name much longer than the decoder keeps\033\\w", "w "},
    {"\033_Gi=1;OK\033\\\033^qp\033\\\033Xqp\033\\w", "w "},
    {"\033P1$r0;48:2::1:2:3m\033\\\033P1+r524742=38\033\\", "truecolor truecolor "},
    {"\033P1$r0m\033\\\033P0+r524742\033\\\033P1$r48;5;16m\033\\w", "w "},
    {"\033]0;cut short\033[A\033]0;\003", "Up interrupt "},
    {"\033[<0;1;1M\033[<32;300;2M\033[<0;3;2m\033[<35;4;5M", "L0,0 *P299,1 ^L2,1 ^P3,4 "},
    {"\033[<1;1;1M\033[<18;1;1M\033[<128;1;1M", "M0,0 R0,0 "},
    {"\033[<64;1;1M\033[<69;1;1M\033[<65;1;1m\033[<66;1;1M", "U0,0 D0,0 "},
    {"\033[M qp\033[M#\xf0pw", "L80,79 ^P207,79 w "},
    {"ｗＡ\u3000Ё", "w a Space ё "},
    {"\033[[Aw\033[2$a\033[15~\033OP\033[12;40Rs", "w a cursor s "},
    {"\033[119u\033[119;1:2u\033[119;1:3u", "w *w ^w "},
    {"\033[1;1:2A\033[1;129:3A\033[5;1:3~", "*Up ^Up ^PageUp "},
    {"\033[119;65u\033[119:87;2u\033[119;193:3u", "w w ^w "},
    {"\033[1094::119u\033[1094::119;1:3u", "ц@w ^ц@w "},
    {"\033[47:63;2u\033[47;2u\033[47;1:3u", "?@/ ?@/ ^/ "},
    {"\033[57407;129u\033[57417u\033[57427~\033[57441;2u\033[27u", "8 Left 5 Esc "},
    {"\033[99;5u\033[99;69u\033[1089::99;5u\033[122;133u",
     "interrupt interrupt interrupt suspend "},
    {"\033[115;5u\033[115;5:3u\033[122;5:3u", "^s ^z "},
    {"\033[?15u\033[?62;4c\033[0n\033[I\033[O", "flags15 attributes status unfocus "},
    {"a\033[200~qp\033[A\033[20\033[201~d", "a d "},
    {"\033[99999999999999999999u\033[1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1Aw", "w "},
    {"\033[1;\033[B", "Down "},
};

TEST(bytes_give_the_same_events_wherever_they_are_split) {
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        for (size_t split = 0; split < strlen(samples[i].bytes); split++) {
            start();
            feed_part(samples[i].bytes, split);
            pass(40 * MILLISECOND);
            feed(samples[i].bytes + split);
            ck_assert_str_eq(heard, samples[i].events);
        }
    }
}

TEST(a_lone_escape_counts_after_50_ms_and_once) {
    start();
    feed("\033");
    pass(49 * MILLISECOND);
    ck_assert_str_eq(heard, "");
    pass(MILLISECOND);
    pass(SECOND);
    feed("w");
    ck_assert_str_eq(heard, "Esc w ");
}

TEST(a_late_tail_is_no_key_but_still_an_answer_or_a_release) {
    const char *const tails[] = {"[A", "OD", "[0n", "[119;1:3u"};
    start();
    for (size_t i = 0; i < COUNT_OF(tails); i++) {
        feed("\033");
        pass(300 * MILLISECOND);
        feed(tails[i]);
    }
    ck_assert_str_eq(heard, "Esc Esc Esc status Esc ^w ");
}

TEST(alt_with_a_key_that_starts_a_string_swallows_no_later_key) {
    start();
    feed("\033]");
    pass(100 * MILLISECOND);
    feed("w\033");
    pass(100 * MILLISECOND);
    feed("P");
    ck_assert_str_eq(heard, "w Esc p ");
}

TEST(a_reply_that_a_slow_link_cuts_is_still_no_keys) {
    start();
    feed("\033]");
    pass(SECOND);
    feed("11;rgb:a");
    pass(SECOND);
    feed("f/df\033");
    pass(SECOND);
    feed("\\w");
    ck_assert_str_eq(heard, "w ");
}

TEST(a_pad_key_is_the_same_with_and_without_num_lock) {
    const char *const bytes[] = {"\033[57405;129u", "\033[57418;1:3u", "\033[C", "\033[57404u",
                                 "\033[1;1:3E"};
    KeyCode keys[COUNT_OF(bytes)];
    start();
    for (size_t i = 0; i < COUNT_OF(bytes); i++)
        keys[i] = key_identity(
            decoder_next(&decoder, &(Unread){bytes[i], bytes[i] + strlen(bytes[i])}, now).key);
    ck_assert_uint_eq(keys[0], keys[1]);
    ck_assert_uint_ne(keys[1], keys[2]);
    ck_assert_uint_eq(keys[3], keys[4]);
}

TEST(a_step_straight_after_escape_is_not_lost) {
    start();
    decoder.is_stepped = true;
    feed("\033.\033q");
    ck_assert_str_eq(heard, "Esc . ");
}

TEST(a_sequence_that_has_begun_outlasts_a_stall) {
    start();
    feed("\033[");
    pass(30 * SECOND);
    feed("D");
    ck_assert_str_eq(heard, "Left ");
}

TEST(a_paste_that_never_ends_does_not_swallow_the_keyboard) {
    start();
    feed("\033[200~text");
    pass(3 * SECOND);
    feed("w");
    ck_assert_str_eq(heard, "w ");
}

TEST(a_paste_is_text_where_text_is_typed_and_its_line_end_confirms_nothing) {
    start();
    decoder.types_pastes = true;
    feed("\033[200~4\xef\xbc\x92\x80\x7fq\003\r\033[201~\r");
    ck_assert_str_eq(heard, "4 2 Space q Space Space Enter ");
}

TEST(the_arrows_of_the_terminfo_entry_are_known) {
    start();
    decoder.arrows[0] = "\b";
    decoder.arrows[2] = "\033A";
    feed("\033A\b\033[B");
    ck_assert_str_eq(heard, "Up Left Down ");
}

TEST(noise_never_leaves_the_decoder_deaf) {
    static const char alphabet[] = "\033\033[[O]PM<0129;:?u~A$\xd0\x80\xf4w";
    for (int round = 0; round < 2000; round++) {
        start();
        for (int i = roll_int(0, 80); i > 0; i--)
            feed_part(&alphabet[roll_int(0, sizeof alphabet - 1)], 1);
        pass(3 * SECOND);
        feed("\r");
        heard[0] = '\0';
        feed("w");
        REQUIRE(strcmp(heard, "w ") == 0);
    }
}
