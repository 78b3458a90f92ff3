use games_core::dice::Dice;
use test_support::fuzz;

use super::*;
use crate::rules::Stones;

const PSQ: &str = "Piskvorky 20x15, 11:11, 0\r\n1,1,0\r\n20,15,35\r\none.exe\r\ntwo.zip\r\n-1\r\n2,Freestyle15_1\r\n";
const SGF: &str = "(;FF[4]GM[4]RU[1]SZ[9:7]AB[aa:ba]AW[cc]C[a (;B[dd\\]) b];W[ig](;B[ag])(;B[bb]))";

fn read(format: Format, text: &str) -> Reading {
    format.read(text, Given::default()).unwrap()
}

fn moves(format: Format, text: &str) -> String {
    spell_moves(read(format, text).record.moves())
}

fn cause(format: Format, text: &str) -> String {
    format!("{:#}", format.read(text, Given::default()).expect_err("the record is refused"))
}

#[test]
fn psq_counts_from_the_top_left_and_its_codes_are_no_moves() {
    for line_end in ["\r\n", "\n", "\r"] {
        assert_eq!(moves(Format::Psq, &PSQ.replace("\r\n", line_end)), "a15t1");
    }
    for codes in ["", "0\n", "1,0\n", "a.zip\nb.zip\n-1\n1,0\n", "a.zip\nb.zip\n-1\n2,1\n"] {
        assert_eq!(moves(Format::Psq, &format!("Piskvorky 9x9\n4,8\n2,1\n{codes}")), "d2b9");
    }
}

#[test]
fn play_after_six_in_a_row_means_the_standard_rule() {
    let moves: String = [1, 2, 3, 5, 6, 4].map(|x| format!("{x},1,0\n{},9,0\n", x * 2)).concat();
    let record = read(Format::Psq, &format!("Piskvorky 15x15, 1:1, 0\n{moves}")).record;
    assert_eq!((record.setup().rule, record.moves().len()), (Rule::Standard, 12));
}

#[test]
fn damage_in_a_psq_is_named_by_its_line() {
    assert!(cause(Format::Psq, "Piskvorky 3x3, 1:1, 0").starts_with("line 1: a size is"));
    assert_eq!(cause(Format::Psq, "Piskvorky 9x9\n\n0,1,0"), "line 3: 0,1 is off the 9x9 board");
    assert_eq!(cause(Format::Psq, "Piskvorky 9x9\n1,1,0\n1,1,0"), "line 3: a9 is played twice");
    let five: String = (1..=5).map(|x| format!("{x},1,0\n{x},2,0\n")).collect();
    assert_eq!(
        cause(Format::Psq, &format!("Piskvorky 9x9\n{five}")),
        "line 11: a move comes after the end of the game"
    );
}

#[test]
fn a_damaged_move_is_never_taken_for_the_end_of_a_psq() {
    for rest in ["2;2\n3,3,0", "2;2", "5,", "5", "5,5,", "x,5,0", "5,x", "5 5 0", "oops\n1,5"] {
        let cause = cause(Format::Psq, &format!("Piskvorky 9x9\n1,1,0\n{rest}"));
        assert!(cause.starts_with("line 3: ") && cause.contains("among the moves"), "{cause}");
    }
}

#[test]
fn sgf_gives_its_setup_and_main_line_and_tells_what_it_left_out() {
    let Reading { record, warnings } = read(Format::Sgf, &SGF.repeat(2));
    let Setup { size, rule, stones, turn, .. } = record.setup();
    assert_eq!((size.to_string().as_str(), *rule, *turn), ("9x7", Rule::Standard, Color::Red));
    let cells = [&stones.blue, &stones.red, record.moves()].map(spell_moves);
    assert_eq!(cells, ["a7b7", "c5", "i1a1"]);
    assert!(warnings[0].contains("first of 2") && warnings[1].contains("variations"));
}

#[test]
fn damage_in_an_sgf_is_named_by_its_move() {
    for (nodes, expected) in [
        (";B[hh];B[ii]", "move 2: B moves twice"),
        (";B[hh];W[]", "move 2: W passes"),
        (";B[hh];W[hh]", "move 2: h8 is played twice"),
        (";B[hh];W[pp]", "move 2: \"pp\" is no point of the 15x15 board"),
        (";B[hh];w[ii]", "move 2: \"[ii]\" is damaged"),
        (";B[hh];Wii];B[jj]", "move 2: \"WB[jj]\" is damaged"),
        (";B[hh];W[ii][jj]", "move 2: \"W[ii][jj]\" is damaged"),
        (";B[hh];AW[ii]", "move 2: stones are set up after"),
        (";B[hh", "the SGF is damaged"),
        ("RU[8]", "rule caro"),
        ("RU[2]", "rule \"2\""),
        ("SZ[53]", "SZ: a size is"),
        (&";".repeat(30_000), "limit of 20000 nodes"),
    ] {
        let cause = cause(Format::Sgf, &format!("(;FF[4]GM[4]{nodes})"));
        assert!(cause.contains(expected), "{cause}");
    }
    assert!(cause(Format::Sgf, "(;GM[1];B[aa])").contains("another game"));
}

#[test]
fn the_deepest_sgf_allowed_is_read() {
    assert_eq!(moves(Format::Sgf, &format!("(;GM[4]{};B[aa])", ";".repeat(19_998))), "a15");
}

/// A game of any size and rule, played at random in a corner, so that it often comes to an end.
fn random_record(dice: &mut Dice) -> Record {
    let size = Size::new(5 + dice.below(48) as u16, 5 + dice.below(48) as u16).unwrap();
    let rule = *dice.pick(Rule::value_variants()).unwrap();
    let reach = 5 + dice.below(8) as u16;
    let mut cells: Vec<Cell> = size
        .cells()
        .filter(|cell| size.width() - cell.column <= reach && cell.row < reach)
        .collect();
    dice.shuffle(&mut cells);
    let mut setup = Setup::empty(size, rule);
    let (stones, cells) = cells.split_at(dice.below(2) * dice.below(5));
    let first = *dice.pick(&Color::BOTH).unwrap();
    setup.stones = Stones::of_moves(stones, first);
    setup.stones.blue.sort();
    setup.stones.red.sort();
    setup.turn = if stones.len().is_multiple_of(2) { first } else { first.other() };

    let mut position = setup.position().unwrap();
    for &cell in cells.iter().take(1 + dice.below(2 * cells.len())) {
        if !position.is_over() {
            position.play_recorded(cell).unwrap();
        }
    }
    let mut record = Record::new(&setup, position.moves()).unwrap();
    let concessions = [None, Some(Concession::Resignation), Some(Concession::Timeout)];
    record.concession = dice.pick(&concessions).unwrap().filter(|_| !position.is_over());
    record
}

#[test]
fn any_record_survives_the_round_trip() {
    let mut dice = Seed::new(1).dice("records", 0, 0);
    let (mut flat, mut fouls) = (0, 0);
    for _ in 0..600 {
        let record = random_record(&mut dice);
        let (setup, end) = (record.setup(), record.end());
        let sgf = read(Format::Sgf, &Format::Sgf.write(&record).unwrap());
        assert_eq!((&sgf.record, sgf.warnings.len()), (&record, 0));
        assert_eq!(Record::of_game(record.to_series().unwrap().game()), record);
        fouls += usize::from(matches!(end.outcome(), Some(Outcome::Fouled { .. })));

        let flags = Given { rule: Some(setup.rule), size: Some(setup.size) };
        for (format, given) in [(Format::Psq, Given::default()), (Format::Moves, flags)] {
            let Ok(text) = format.write(&record) else {
                assert_eq!(setup.stones.as_moves(setup.turn), None);
                continue;
            };
            assert_eq!(Format::of_file(Path::new("game"), &text), Some(format));
            let back = format.read(&text, given).unwrap().record;
            assert!(back.moves().ends_with(record.moves()));
            assert_eq!((back.end().board(), back.end().outcome()), (end.board(), end.outcome()));
            flat += 1;
        }
    }
    assert!(flat > 400 && fouls > 10, "{flat} flat records, {fouls} fouls");
}

/// Tells whether the text is a record, and checks that one that is can be written and read again.
fn opens_and_survives(format: Format, bytes: &[u8]) -> bool {
    let Ok(reading) = format.read(&String::from_utf8_lossy(bytes), Given::default()) else {
        return false;
    };
    let written = format.write(&reading.record).unwrap();
    assert_eq!(read(format, &written).record.moves(), reading.record.moves());
    true
}

#[test]
fn fuzzed_psq() {
    fuzz::run_parser(3000, &[PSQ], |bytes| opens_and_survives(Format::Psq, bytes));
}

#[test]
fn fuzzed_sgf() {
    fuzz::run_parser(3000, &[SGF], |bytes| opens_and_survives(Format::Sgf, bytes));
}

#[test]
fn fuzzed_strings_of_moves() {
    fuzz::run_parser(3000, &["h8i9 g7"], |bytes| opens_and_survives(Format::Moves, bytes));
}
