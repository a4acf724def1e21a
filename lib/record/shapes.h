/* What a line looks like, before it is known whether it is moves or prose. No rules are asked. */
#ifndef MBL_SHAPES_H
#define MBL_SHAPES_H

#include "record/lexer.h"

/* The shapes of words, one bit each. That of a move is loose enough for most mistyped ones. */
enum {
  MBL_PLAIN_WORD = 1,     /* `final`, `Game2`, or a year: far from any move */
  MBL_LETTERED_MOVE = 2,  /* `a1b2` or `ih87` */
  MBL_NUMERIC_MOVE = 4,   /* `6-15` */
  MBL_RESULT_WORD = 8,    /* `1-0` or `*` */
  MBL_DOTTED_NUMBER = 16, /* `12.` */
  MBL_ODD_WORD = 32,      /* any other, such as `a1b`, `615` or `on` */
  MBL_ANY_MOVE = MBL_LETTERED_MOVE | MBL_NUMERIC_MOVE, /* and so `pass` */
};

unsigned mbl_shape_of_word(const char *word);

/* So many make a game, so the look at a line ends there. */
enum { MBL_RUN_OF_MOVES = 3 };

/* The words from a token on, to the line's end, but for those of comments and variations. */
struct mbl_line_shape {
  unsigned first;        /* the shape of the first after any number; or 0 */
  unsigned shapes;       /* of them all */
  int moves;             /* of the shape that was asked for */
  unsigned doubts;       /* the shapes of the moves that would be lost if it were taken for prose */
  bool has_first_move;   /* after `1.` */
  bool goes_on;          /* with a comment or a variation */
  bool starts_like_slip; /* with a move that has lost a character */
  bool is_diagram_row;
  const char *title_end; /* after the colon of `Game 1: 1. a1b2`; or NULL */
};

struct mbl_line_shape mbl_look_at_line(struct mbl_lexer *lexer, const struct mbl_token *token,
                                       unsigned move_shape);

/* The layout that a title names, or NULL. */
const struct mbl_apgn_variant *mbl_layout_in_title(struct mbl_span title);

#endif
