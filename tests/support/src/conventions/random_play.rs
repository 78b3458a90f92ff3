//! The property that ties it all together: a program plays at random through `--json`, and the game
//! ends the same when it is repeated, replayed, or cut at any move and resumed.

use games_core::dice::{Dice, Seed};
use serde_json::Value;

use super::GameProfile;
use crate::{Call, Folder};

const GAMES_PER_VARIANT: u64 = 3;
const CUTS_PER_GAME: usize = 3;

pub fn random_games_end_the_same_when_cut_and_resumed(game: GameProfile) {
    for (variant, flags) in (0..).zip([game.setup].iter().chain(game.variants)) {
        for seed in 0..GAMES_PER_VARIANT {
            let call = game.program.call(*flags).args(["--json", "--seed", &seed.to_string()]);
            check_one_game(game, call, &mut Seed::new(seed).dice("random play", variant, 0));
        }
    }
}

fn check_one_game(game: GameProfile, call: Call, dice: &mut Dice) {
    let folder = Folder::new();
    let call = call.within(&folder);
    let (answers, events) = play(game, &call.clone().args(["--save", "whole.json"]), dice);
    let end = check_order(&events);
    let repeated = call.clone().stdin(answers.concat()).run().success();
    assert_eq!(repeated.events(), events, "{call:?}");
    let replay = game.program.call(["replay", "whole.json", "--json"]).within(&folder);
    assert_eq!(replay.run().success().last_event(), *end, "{call:?}");

    for cut in 0..CUTS_PER_GAME {
        let (before, after) = answers.split_at(dice.below(answers.len() + 1));
        let file = format!("cut-{cut}.json");
        call.clone().args(["--save", &file]).stdin(before.concat()).run().success();
        let resume = game.program.call(["--resume", &file, "--json"]).within(&folder);
        let resumed = resume.stdin(after.concat()).run().success();
        assert_eq!(resumed.last_event(), *end, "{call:?} cut after {before:?}");
        assert_eq!(folder.read(&file), folder.read("whole.json"), "{call:?} cut after {before:?}");
    }
}

/// Answers each prompt as it comes, which also shows that prompts are flushed.
fn play(game: GameProfile, call: &Call, dice: &mut Dice) -> (Vec<String>, Vec<Value>) {
    let mut driver = call.drive();
    let (mut answers, mut events) = (Vec::new(), Vec::new());
    while let Some(event) = driver.event() {
        if event["event"] == "prompt" {
            let answer = match dice.below(20) {
                _ if event["ask"] != "move" => "/quit".to_owned(),
                0 => "/undo".to_owned(),
                _ => (game.answer)(&event, dice),
            };
            driver.send(&answer);
            answers.push(answer + "\n");
            assert!(answers.len() < 20_000, "{call:?} does not end");
        }
        events.push(event);
    }
    assert_eq!(driver.finish(), Some(0), "{call:?} after {answers:?}");
    (answers, events)
}

/// Gives the `end` event.
fn check_order(events: &[Value]) -> &Value {
    let end = events.last().expect("there are events");
    assert!(
        events[0]["event"] == "start" && end["event"] == "end" && end["finished"] == true,
        "{events:?}"
    );
    assert_eq!([named(events, "start").count(), named(events, "end").count()], [1, 1]);
    assert_eq!(named(events, "round").count(), named(events, "result").count());
    let players = named(events, "round")
        .next()
        .and_then(|round| round["players"].as_array())
        .expect("a round names its players");
    assert!(
        end["winners"]
            .as_array()
            .is_some_and(|winners| winners.iter().all(|winner| players.contains(winner)))
    );
    end
}

fn named<'a>(events: &'a [Value], name: &'a str) -> impl Iterator<Item = &'a Value> {
    events.iter().filter(move |event| event["event"] == name)
}
