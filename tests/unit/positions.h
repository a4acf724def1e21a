/* Positions that several suites use. Black is to move in all of them. */
#ifndef UNIT_POSITIONS_H
#define UNIT_POSITIONS_H

#define ABALONE_START_ROWS "wwwww/wwwwww/2www2/8/9/8/2bbb2/bbbbbb/bbbbb"
#define CHECKERS_START_ROWS "b/bb/bbb/bbbb/13/12/11/10/9/10/11/12/13/wwww/www/ww/w"

/* Abalone's rows with marbles on e1 to e9 alone. */
#define ONLY_ROW_E(row) "5/6/7/8/" row "/8/7/6/5"

/* The start, but with white on 28, so that black can hop 4-15-40. */
#define LADDER "b/bb/bbb/bbbb/13/5w6/11/10/9/10/11/12/13/1www/www/ww/w b"

/* Nine black marbles at home, nine white ones on the middle row, and one of each in the rows from
 * hole 98 to hole 120, which end in black's goal. */
#define NEAR_GOAL(rows) "b/bb/bbb/1bbb/13/12/11/10/wwwwwwwww/10/11/12/" rows " b"

/* Black wins with 102-111. */
#define ONE_STEP_FROM_HOME "1/2/3/4/13/12/11/wwwwwwwwww/9/10/11/12/4b8/1bbb/bbb/bb/b b"

/* Black on 111 can hop out of its goal to 91, and back in to 113. */
#define DETOUR "b/bb/bbb/1bbb/13/12/11/10/wwwwwwww1/10/11/12/5ww6/b3/3/2/1 b"

/* Every black marble is locked in the goal or walled in at home. */
#define PASSING_RULES CHECKERS ":swap=off,finish=all"
#define PASSING "b/bw/www/wwww/13/12/11/10/9/10/11/12/13/bbbb/bbb/bw/w b"

#endif
