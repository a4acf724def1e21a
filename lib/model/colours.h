/* The colours' names. A player goes by the colour with the same number. */
#ifndef MBL_COLOURS_H
#define MBL_COLOURS_H

#include <marbles/types.h>

enum { MBL_MAX_COLOURS = 6, MBL_MAX_PLAYERS = MBL_MAX_COLOURS };

static inline const char *colour_name(int colour) {
  static const char *const names[] = {"black", "white", "red", "green", "yellow", "purple"};
  return names[colour];
}

static inline char colour_letter(int colour) {
  return colour_name(colour)[0];
}

/* Returns MARBLES_NONE for any other character. */
static inline int colour_of_letter(char letter) {
  for (int colour = 0; colour < MBL_MAX_COLOURS; colour++)
    if (colour_letter(colour) == letter) return colour;
  return MARBLES_NONE;
}

#endif
