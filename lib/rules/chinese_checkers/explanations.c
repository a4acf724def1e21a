/* Chinese Checkers and its options, as a player is told them. */
#include "rules/chinese_checkers/star.h"

const struct mbl_explanation mbl_star_explanations[] = {
    {"", "", "Chinese Checkers",
     "Race your marbles to the opposite corner, your goal, moving one a turn by a step or by a "
     "chain of hops over other marbles."},

    {"players", "", "Players", "How many people play."},
    {"players", "1", "Solitaire", "You play alone, and try to fill your goal in few moves."},
    {"players", MBL_ANY_NUMBER, "%d players", "There are %d players, and turns go clockwise."},

    {"sets", "", "Colours each", "How many colours each player moves."},
    {"sets", "1", "1 colour", "Each player has one colour."},
    {"sets", MBL_ANY_NUMBER, "%d colours",
     "Each player has %d colours, and must fill the goal of every one to win."},

    {"marbles", "", "Marbles", "How many marbles each colour has."},
    {"marbles", MBL_ANY_NUMBER, "%d marbles",
     "Each colour has %d marbles, and its goal is as many holes, nearest the far tip."},

    {"hops", "", "Hops", "How far a marble may hop."},
    {"hops", "short", "Short",
     "A hop goes over one neighbouring marble into the empty hole just beyond."},
    {"hops", "long", "Long",
     "A hop goes over one marble at any distance, and lands as far beyond it, if the way is "
     "clear."},

    {"foreign", "", "Other triangles",
     "Whether a move may end in a triangle that is neither your home nor your goal."},
    {"foreign", "pass", "Pass through",
     "A move may end in no triangle but your home and your goal."},
    {"foreign", "rest", "Stop anywhere", "A move may end in any triangle."},

    {"lock", "", "Leaving the goal", "Whether a marble may leave its goal again."},
    {"lock", "end", "Must end inside", "A marble that is in its goal must end every move there."},
    {"lock", "hop", "Never",
     "A marble that has entered its goal may not leave it, even for one hop."},
    {"lock", "off", "Allowed", "A marble may leave its goal again."},

    {"swap", "", "Swapping",
     "When you may change places with another colour's marble in your goal."},
    {"swap", "blocked", "When blocked",
     "When other colours leave no free hole of your goal in reach, you may swap with one of their "
     "marbles there, but not backwards."},
    {"swap", "always", "Always",
     "You may move onto another colour's marble in your goal and swap places, but not backwards."},
    {"swap", "off", "Never", "Other colours' marbles in your goal cannot be swapped out."},

    {"finish", "", "Finishing", "What your goal must hold for you to finish."},
    {"finish", "all-but-one", "All but one",
     "You finish when your goal is full, and at most one marble in it is an opponent's."},
    {"finish", "all", "All", "You finish when your goal is full of your own marbles."},
    {"finish", "full", "Any full goal",
     "You finish when your goal is full, and at least one marble in it is yours."},

    {"until", "", "Play until", "Whether the others play on once someone has won."},
    {"until", "first", "The first finishes", "The game ends when the first player finishes."},
    {"until", "last", "One is left",
     "After the first player finishes, the others play on for the later places."},

    {"board", "", "Board", "The shape of the board, and its number of holes."},
    {"board", "121", "Full star", "The board is the usual star of 121 holes."},
    {"board", "81", "Large rhombus", "The board is a rhombus of 81 holes."},
    {"board", "73", "Medium star", "The board is a star of 73 holes."},
    {"board", "49", "Medium rhombus", "The board is a rhombus of 49 holes."},
    {"board", "37", "Small star", "The board is a star of 37 holes."},
    {"board", "25", "Small rhombus", "The board is a rhombus of 25 holes."},

    {"homes", "", "Starting corners",
     "Where each colour starts, with its goal in the opposite corner."},
    {"homes", "0", "Top", "One colour starts at the top."},
    {"homes", "1", "Upper right", "One colour starts at the upper right."},
    {"homes", "2", "Lower right", "One colour starts at the lower right."},
    {"homes", "3", "Bottom", "One colour starts at the bottom."},
    {"homes", "4", "Lower left", "One colour starts at the lower left."},
    {"homes", "5", "Upper left", "One colour starts at the upper left."},

    {"teams", "", "Teams", "Whether four or six players play as partners."},
    {"teams", "off", "Everyone alone", "Everyone plays alone."},
    {"teams", "on", "Partners",
     "Your partner sits half the table further on, and you win together once both of you have "
     "filled your goals."},

    {"tiebreak", "", "At the move limit", "How a game ends when it reaches its move limit."},
    {"tiebreak", "none", "Draw", "A game that reaches a move limit is drawn."},
    {"tiebreak", "distance", "The leader wins",
     "A game that reaches a move limit goes to the side that alone has the fewest steps left, and "
     "is otherwise drawn."},
    {0},
};
