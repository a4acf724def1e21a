// Plays Abalone through cgo, and prints a refusal and the game's record.
package main

// #cgo pkg-config: marbles
// #include <marbles/marbles.h>
// #include <stdlib.h>
import "C"

import (
	"fmt"
	"log"
	"unsafe"
)

func must(status C.marbles_status) {
	if status != C.MARBLES_OK {
		log.Fatal(C.GoString(C.marbles_status_message(status)))
	}
}

func main() {
	rules, attempt := C.CString("abalone:layout=belgian-daisy"), C.CString("e5e6")
	defer C.free(unsafe.Pointer(rules))
	defer C.free(unsafe.Pointer(attempt))

	var board *C.marbles_board
	var failure C.marbles_error
	if C.marbles_board_new(rules, &board, &failure) != C.MARBLES_OK {
		log.Fatal(C.GoString(&failure.message[0]))
	}
	defer C.marbles_board_free(board)
	var game *C.marbles_game
	must(C.marbles_game_new(board, &game))
	defer C.marbles_game_free(game)

	moves := make([]C.marbles_move, C.marbles_board_max_moves(board))
	state := C.marbles_game_state(game) // Borrowed: it follows the game.
	if C.marbles_move_parse(state, attempt, &moves[0], &failure) != C.MARBLES_OK {
		fmt.Println("e5e6 is refused:", C.GoString(&failure.message[0]))
	}

	for seed := uint64(1); !C.marbles_game_is_over(game); {
		seed = seed * 16807 % 2147483647
		count := C.marbles_state_moves(state, &moves[0], C.size_t(len(moves)))
		must(C.marbles_game_play(game, moves[seed%uint64(count)]))
	}

	record := make([]C.char, C.marbles_game_format(game, nil, 0)+1)
	C.marbles_game_format(game, &record[0], C.size_t(len(record)))
	fmt.Print(C.GoString(&record[0]))
}
