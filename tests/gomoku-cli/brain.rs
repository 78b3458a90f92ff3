//! The Gomocup protocol.

use test_support::fuzz;

const QUICK: &str = "INFO timeout_turn 50\nINFO max_node 500\n";

fn replies(input: impl AsRef<[u8]>) -> Vec<String> {
    let mut output = Vec::new();
    gomoku_cli::brain::run(input.as_ref(), &mut output).unwrap();
    String::from_utf8(output).unwrap().lines().map(str::to_owned).collect()
}

fn point(reply: &str) -> Option<(u16, u16)> {
    let (x, y) = reply.split_once(',')?;
    Some((x.parse().ok()?, y.parse().ok()?))
}

/// `BOARD` to `DONE`, with stones in row 7.
fn row(own: &[u16], theirs: &[u16]) -> String {
    let own = own.iter().map(|x| format!("{x},7,1\n"));
    let theirs = theirs.iter().map(|x| format!("{x},7,2\n"));
    format!("BOARD\n{}DONE\n", own.chain(theirs).collect::<String>())
}

#[test]
fn it_understands_managers_of_every_habit() {
    let about = format!(r#"name="gomoku-cli", version="{}""#, env!("CARGO_PKG_VERSION"));
    let input = "\u{feff}about\r\nINFO folder C:\\a b\r\ninfo TIMEOUT_TURN 0\r\n\r\nStart 15\r\nbegin\r\n\
                 START 20\nBEGIN\nRECTSTART 5 , 32\nBEGIN\nRESTART\nBEGIN";
    assert_eq!(replies(input), [&about, "OK", "7,7", "OK", "10,10", "OK", "2,16", "OK", "2,16"]);
}

#[test]
fn nothing_is_read_after_end() {
    assert_eq!(replies("START 15\nBOARD\n1,1,1\nEND\nABOUT\n"), ["OK"]);
}

#[test]
fn it_takes_a_five_before_blocking_one_even_with_no_time() {
    let block = row(&[2], &[3, 4, 5, 6]);
    let win = row(&[11, 12, 13, 14], &[0, 1, 2, 3]);
    assert_eq!(
        replies(format!("START 15\nINFO timeout_turn 0\n{block}{win}")),
        ["OK", "7,7", "10,7"]
    );
}

#[test]
fn six_in_a_row_win_only_under_rule_0() {
    let board = row(&[0, 1, 2, 4, 5], &[11, 12, 13, 14]);
    let input = format!("START 15\n{QUICK}INFO rule 0\n{board}INFO rule 1\n{board}");
    assert_eq!(replies(input), ["OK", "3,7", "10,7"]);
}

#[test]
fn a_rule_that_it_lacks_gets_an_error_in_place_of_a_move() {
    for rule in ["2", "4", "8", "9", "-1", "renju"] {
        let replies =
            replies(format!("START 15\n{QUICK}INFO rule {rule}\nBEGIN\nINFO rule 1\nBEGIN\n"));
        assert!(replies[1].starts_with("ERROR only rules 0"), "{rule}");
        assert_eq!(replies[2], "7,7");
    }
}

#[test]
fn a_bad_command_is_named_and_changes_nothing() {
    let long = "x".repeat(100_000);
    for (command, reply) in [
        ("START 4", "ERROR a side of the board is a number from 5 to 32"),
        ("RECTSTART 15,33", "ERROR a side of the board is a number from 5 to 32"),
        ("TURN 15,0", "ERROR 15,0 is off the board"),
        ("TURN -1,0", "ERROR a move is two numbers, x,y"),
        ("TAKEBACK 3,3", "ERROR there is no stone on 3,3"),
        ("BOARD\n1,1,1\n1,1,2\nDONE", "ERROR 1,1 is taken"),
        ("BOARD\n1,1,3\nDONE", "ERROR the stone on 1,1 must be 1 (own) or 2 (the opponent's)"),
        ("BOARD\n1,1\n2,2,1\nDONE", "ERROR a line of BOARD is three numbers, x,y,f"),
        ("DONE", "UNKNOWN this line belongs after BOARD"),
        ("SWAP2BOARD", "UNKNOWN no such command"),
        (&long, "UNKNOWN the line is too long"),
    ] {
        assert_eq!(replies(format!("START 15\n{QUICK}{command}\nBEGIN\n")), ["OK", reply, "7,7"]);
    }
    assert_eq!(replies("BEGIN\nBOARD\n1,1,1\nDONE\n"), ["ERROR START must come first"; 2]);
}

#[test]
fn a_stone_taken_back_frees_its_cell() {
    let replies = replies(format!("START 15\n{QUICK}BEGIN\nTURN 7,7\nTAKEBACK 7,7\nBEGIN\n"));
    assert_eq!(replies, ["OK", "7,7", "ERROR 7,7 is taken", "OK", "7,7"]);
}

#[test]
fn it_fills_a_board_cell_by_cell_and_then_says_so() {
    let replies = replies(format!("START 5\n{QUICK}INFO max_memory 1\n{}", "BEGIN\n".repeat(26)));
    let mut cells: Vec<_> = replies[1..26].iter().map(|reply| point(reply).unwrap()).collect();
    cells.sort_unstable();
    assert_eq!(cells, (0..25).map(|cell| (cell / 5, cell % 5)).collect::<Vec<_>>());
    assert_eq!(replies[26], "ERROR the board is full");
}

#[test]
fn fuzzed_commands_get_only_replies_of_the_protocol() {
    let sessions = [
        "ABOUT\nSTART 9\nINFO rule 1\nBEGIN\nTURN 0,8\nTAKEBACK 0,8\nTURN 8,0\nRESTART\nTURN 4,4\n",
        "RECTSTART 32,5\nINFO max_memory 30000000\nINFO thread_num 2\nTURN 31,4\nTURN 0,0\nEND\n",
        "INFO timeout_match 900\nINFO time_left 800\nSTART 5\nBOARD\n0,0,1\n1,1,2\n4,4,2\nDONE\nBEGIN\n",
        &format!("START 15\n{}TURN 9,7\nBEGIN\n", row(&[1, 2, 3, 4], &[10, 11, 12, 13, 14])),
    ];
    let mut moves = 0;
    fuzz::run(400, &sessions, |input| {
        for reply in replies([QUICK.as_bytes(), input].concat()) {
            let is_word =
                ["OK", "ERROR ", "UNKNOWN ", "name="].iter().any(|word| reply.starts_with(word));
            let is_move = point(&reply).is_some_and(|(x, y)| x.max(y) < 32);
            assert!((is_word || is_move) && reply.is_ascii(), "{reply}");
            moves += usize::from(is_move);
        }
    });
    assert!(moves > 400, "only {moves} moves were made");
}
