//! A game's comments and variations.

use crate::error::{check, check_details};
use crate::ffi::{borrow_text, c_string, collect};
use crate::{moves::Given, sys, AsMove, Error, Game, State};

const AFTER_THE_MOVE: i32 = sys::MARBLES_COMMENT_AFTER as i32;

/// A place in a game's tree: its start, or a move. It means something only in its own game and in
/// later clones of that, and only while its move is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node(pub(crate) sys::marbles_node);

/// A game is a tree of moves, and the cursor's line is one way through it.
impl Game {
    /// Returns the node at the cursor.
    pub fn node(&self) -> Node {
        Node(unsafe { sys::marbles_game_node(self.raw(), self.ply()) })
    }

    /// Lists the nodes that follow the cursor's: first that of its own line, and then the first of
    /// each variation.
    pub fn next_nodes(&self) -> Vec<Node> {
        let nodes = collect(|nodes, room| unsafe {
            sys::marbles_node_children(self.raw(), self.node().0, nodes, room)
        });
        nodes.map(Node).collect()
    }

    /// Puts the cursor after a node's move, on the line that leads to it.
    pub fn enter(&mut self, node: Node) -> Result<(), Error> {
        check(unsafe { sys::marbles_game_enter(self.raw_mut(), node.0) })
    }

    /// Like [`Game::play`], but keeps whatever follows the cursor. If anything does, the move
    /// begins a variation.
    ///
    /// An [event](crate::Event) belongs to the move before it, so this fails if one comes next.
    pub fn play_variation(&mut self, candidate: impl AsMove) -> Result<(), Error> {
        // C would add the move after the event, where it is another player's turn or nobody's.
        if self.is_before_event() {
            return Err(Error::invalid_argument(
                "a variation cannot begin just before an event",
            ));
        }
        let (before, parent, mut child) = (self.state(), self.node(), Node(0));
        let played = candidate.given().resolve(&before)?;
        let hops = hops_named(&before, candidate.given())?;
        check(unsafe {
            sys::marbles_node_add_variation(self.raw_mut(), parent.0, played.0, &mut child.0)
        })?;
        let result = check(unsafe {
            sys::marbles_node_set_hops(self.raw_mut(), child.0, hops.as_ptr(), hops.len())
        });
        if result.is_err() {
            unsafe { sys::marbles_node_delete(self.raw_mut(), child.0) };
        }
        result.and_then(|()| self.enter(child))
    }

    fn is_before_event(&mut self) -> bool {
        let ply = self.ply();
        if self.redo().is_err() {
            return false;
        }
        let is_event = self.ply() == ply;
        self.undo().is_ok() && is_event
    }

    /// Returns the comment after the last move before the cursor, or at the start that on the game.
    /// It may hold control characters, so escape it for wherever it is shown.
    pub fn comment(&self) -> Option<&str> {
        let node = self.node().0;
        unsafe { borrow_text(sys::marbles_node_comment(self.raw(), node, AFTER_THE_MOVE)) }
    }

    /// Sets [`Game::comment`]. The empty text removes it.
    pub fn set_comment(&mut self, text: &str) -> Result<(), Error> {
        let (node, text) = (self.node().0, c_string(text)?);
        check_details(|error| unsafe {
            sys::marbles_node_set_comment(
                self.raw_mut(),
                node,
                AFTER_THE_MOVE,
                text.as_ptr(),
                error,
            )
        })
    }
}

fn hops_named(before: &State, given: Given<'_>) -> Result<Vec<i32>, Error> {
    let text = match given {
        Given::Move(_) => return Ok(Vec::new()),
        Given::Text(text) => c_string(text)?,
    };
    let hops = collect(|cells, room| unsafe {
        sys::marbles_move_parse_hops(before.raw(), text.as_ptr(), cells, room)
    });
    Ok(hops.collect())
}
