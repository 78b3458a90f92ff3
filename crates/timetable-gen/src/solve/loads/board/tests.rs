use test_support::{fuzz, repository};

use super::*;
use crate::folder::{Part, Table};

const RULES: &str = "[[must]]\nteacher = 'ZLM'\nnot_at = 'Pá'";

fn loads() -> String {
    std::fs::read_to_string(repository("tests/timetable-gen/fixtures/solve/uvazky.csv")).unwrap()
}

fn board(loads: &str, rules: &str, draft: &[Cells]) -> Board {
    let loads = File { name: "loads".to_owned(), bytes: loads.into() };
    Board::read(loads, (rules, Place::File("rules".to_owned())), draft, Lang::Cs).unwrap()
}

fn searched(board: &Board, freedom: Freedom) -> Found {
    let options = Options { seed: 1, threads: 1, first: true, partial: false };
    board.search(freedom, options, &mut |_| true)
}

fn solved() -> Board {
    board(&loads(), RULES, &searched(&board(&loads(), RULES, &[]), Freedom::Anything).draft)
}

fn unplaced(board: &Board) -> Vec<&str> {
    board.tiles().iter().filter(|tile| tile.time.is_none()).map(|tile| tile.name).collect()
}

#[test]
fn each_target_says_what_the_checker_finds_after_the_move() {
    let (before, mut seen) = (solved(), [0; 3]);
    let cost_before = before.findings().cost.cast_signed();
    // A whole class's lesson, a group's, an odd week's double, and one that two classes share.
    for name in ["6.A M", "6.A Aj A2", "6.A Inf", "6.A + 6.B Tv Dív"] {
        let id = before.tiles().iter().find(|tile| tile.name.starts_with(name)).unwrap().id;
        for Target { time, effect, .. } in before.targets(id) {
            let Ok(made) = before.best_move(id, time) else {
                assert_eq!(effect, Effect::Closed);
                seen[0] += 1;
                continue;
            };
            let verdict = check(&before.plan.task.instance, &made.after);
            assert!(verdict.clashes.is_empty());
            assert_eq!(made.after[id].map(|at| (at.day, at.hour)), Some((time.day, time.hour)));
            if let Effect::Fits { cost, .. } = effect {
                assert!(verdict.is_valid() && verdict.cost.cast_signed() == cost_before + cost);
                seen[1] += 1;
            } else {
                assert!(!verdict.is_valid());
                seen[2] += 1;
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 3), "{seen:?}");
}

#[test]
fn a_moved_lesson_stays_through_either_search() {
    let before = solved();
    let tuesday = |hour| Time { day: 1, hour };
    let moved = board(&loads(), RULES, &before.moving(0, tuesday(4)).unwrap().0);
    for freedom in [Freedom::AsLittleAsItCan, Freedom::Anything] {
        let after = board(&loads(), RULES, &searched(&moved, freedom).draft);
        assert!(unplaced(&after).is_empty() && after.findings().broken_musts.is_empty());
        let pinned: Vec<_> = after.tiles().into_iter().filter(|tile| tile.is_pinned).collect();
        assert!(matches!(&pinned[..], [only] if only.time == Some(tuesday(4)) && only.id == 0));
    }
    let refusal = |id, time| moved.moving(id, time).err().unwrap().say(Lang::Cs);
    assert_eq!(refusal(0, Time { day: 4, hour: 0 }), "ZLM: nemůže Pá");
    assert_eq!(refusal(4, tuesday(4)), "překáží připnutá hodina 6.A M (ZLM)");
}

#[test]
fn a_draft_outlasts_a_change_of_the_loads_and_never_has_a_clash() {
    let loads = "třída;předmět;hodin;učitel\n1.A;M;1;NOV\n1.B;F;1;DVO";
    let draft = searched(&board(loads, "days = 'Po'", &[]), Freedom::Anything).draft;
    assert!(unplaced(&board(&loads.replace("DVO", "RYC"), "", &draft)).is_empty());
    assert_eq!(unplaced(&board(&loads.replace("M;1", "M;2"), "", &draft)), ["1.A M (NOV)"]);
    let with_one_teacher = loads.replace("DVO", "NOV");
    assert_eq!(unplaced(&board(&with_one_teacher, "", &draft)), ["1.B F (NOV)"]);
    let draft = board(loads, "", &draft).pinning(&[1], true);
    assert_eq!(unplaced(&board(&with_one_teacher, "", &draft)), ["1.A M (NOV)"]);
}

#[test]
fn times_are_written_as_a_rule_reads_them() {
    let board = board(&loads(), "hours = '0-6'", &[]);
    let texts = ["Po 0", "Po 2-4", "St", "Pá 6"].map(str::to_owned);
    assert_eq!(board.times_in(&texts).len(), 1 + 3 + 7 + 1);
    assert_eq!(board.texts_of(&board.times_in(&texts)), texts);
}

#[test]
fn fuzzed_drafts_have_no_clash() {
    let loads = "třída;předmět;hodin;učitel;učebna;bloky\n1.A;M;3,5;NOV;1 / 2;2+1\n1.B;F;2;NOV;1;";
    let draft = searched(&board(loads, "", &[]), Freedom::Anything).draft;
    let mut table = Part::Draft.blank(Lang::Cs);
    table.append(&draft, Lang::Cs).unwrap();
    fuzz::run_parser(200, &[table.text()], |bytes| {
        let table = Table::new(String::from_utf8_lossy(bytes).into_owned());
        let board = board(loads, "", &Vec::from_iter(table.rows().map(|(_, row)| row)));
        assert!(check(&board.plan.task.instance, &board.placements).clashes.is_empty());
        unplaced(&board).is_empty()
    });
}
