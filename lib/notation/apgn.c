#include "notation/apgn.h"

#include "base/scanner.h"
#include "notation/text.h"

static const struct {
  const char *layout, *variant, *also_read;
} layouts[] = {
    {"standard", "standard", NULL},
    {"belgian-daisy", "belgian", NULL},
    {"german-daisy", "german_daisy", "german"},
    {"dutch-daisy", "dutch_daisy", "dutch"},
    {"swiss-daisy", "swiss_daisy", "swiss"},
    {"alien", "alien", NULL},
    {"domination", "domination", NULL},
    {"the-wall", "the_wall", NULL},
    {"snakes", NULL, NULL},
};

static bool same_words(const char *text, const char *words) {
  for (; words; text++, words++) {
    text += strspn(text, " _-");
    words += strspn(words, " _-");
    if (to_lower(*text) != *words) return false;
    if (!*words) return true;
  }
  return false;
}

bool mbl_apgn_rules(const char *variant, struct mbl_rules *rules) {
  for (size_t i = 0; i < MBL_LENGTH(layouts); i++) {
    if (!same_words(variant, layouts[i].layout) && !same_words(variant, layouts[i].variant) &&
        !same_words(variant, layouts[i].also_read))
      continue;
    char text[64];
    struct mbl_writer writer = mbl_writer_on(text, sizeof text);
    mbl_write(&writer, "abalone:layout=%s", layouts[i].layout);
    return mbl_rules_parse(rules, text, NULL) == MARBLES_OK;
  }
  return false;
}

const char *mbl_apgn_variant(const struct mbl_rules *rules) {
  for (size_t i = 0; i < MBL_LENGTH(layouts); i++)
    if (!strcmp(mbl_rules_word(rules, "layout"), layouts[i].layout)) return layouts[i].variant;
  return NULL;
}

bool mbl_apgn_knows_notation(const char *notation) {
  return same_words(notation, "aba-pro") || same_words(notation, "nacre");
}

enum marbles_reason mbl_apgn_termination(const char *termination) {
  /* The French ones are those of the MiGs server. */
  static const struct {
    const char *words;
    enum marbles_reason reason;
  } known[] = {
      {"resignation", MARBLES_REASON_RESIGNATION},
      {"abandon", MARBLES_REASON_RESIGNATION},
      {"time", MARBLES_REASON_TIME},
      {"time forfeit", MARBLES_REASON_TIME},
      {"au temps", MARBLES_REASON_TIME},
      {"agreement", MARBLES_REASON_AGREEMENT},
  };
  for (size_t i = 0; termination && i < MBL_LENGTH(known); i++)
    if (same_words(termination, known[i].words)) return known[i].reason;
  return MARBLES_REASON_UNSTATED;
}

void mbl_apgn_write_position(struct mbl_writer *writer, const marbles_state *state) {
  struct mbl_setup setup;
  mbl_setup_of(state, &setup);
  mbl_write_rows(writer, &state->board->geometry, setup.colour);
  if (setup.score[0] || setup.score[1])
    mbl_write(writer, "-%db%dw", setup.score[1], setup.score[0]);
  mbl_write(writer, " %c", colour_letter(setup.turn));
}
