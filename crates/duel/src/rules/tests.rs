use games_core::dice::Seed;
use games_core::play::{Game, Status};

use super::testing::{arena, random_setup, setup, species, start};
use super::*;

fn energies(game: &Match) -> [u32; 2] {
    game.position().energy
}

#[test]
fn a_miss_costs_energy_and_only_the_other_creature_regenerates() {
    let imp = species(100, 100, &[(10, 40, 0.5)]);
    let mut game = start(&Setup { rolls: vec![Roll::Miss; 2], ..setup([imp.clone(), imp], 10) }, 1);
    game.play(&1).unwrap();
    assert_eq!(energies(&game), [60, 100]);
    game.play(&1).unwrap();
    assert_eq!((energies(&game), game.attacker().health), ([66, 60], 100));
}

#[test]
fn an_illegal_attack_changes_nothing() {
    let imp = species(100, 10, &[(10, 10, 1.0), (50, 11, 1.0)]);
    let mut game = start(&setup([imp.clone(), imp], 10), 1);
    let before = format!("{game:?}");
    let too_dear = Illegal::NotEnoughEnergy { attack: "Attack 2".into(), cost: 11, energy: 10 };
    assert_eq!(game.play(&2), Err(too_dear));
    assert_eq!([game.play(&0), game.play(&3)], [const { Err(Illegal::NoSuchAttack) }; 2]);
    assert_eq!(format!("{game:?}"), before);
}

#[test]
fn drained_creatures_rest_and_regenerate_until_one_can_pay() {
    let imp = species(100, 3, &[(10, 3, 1.0)]);
    let mut game = start(&setup([imp.clone(), imp], 10), 1);
    game.play(&1).unwrap();
    let rests = ["Imp 1", "Imp 2", "Imp 1", "Imp 2"]
        .map(|name| Event::Rest { player: name.into(), energy: None });
    assert_eq!(game.play(&1).unwrap()[1..], rests);
    assert_eq!((game.status(), energies(&game)), (Status::Turn(0), [3, 2]));
}

#[test]
fn it_is_a_draw_when_neither_can_ever_attack_again() {
    let creatures = [species(100, 5, &[(10, 5, 1.0)]), species(100, 10, &[(10, 5, 1.0)])];
    let mut game = start(&setup(creatures, 0), 1);
    game.play(&1).unwrap();
    game.play(&1).unwrap();
    assert_eq!(game.status(), Status::Turn(1));
    assert_eq!((game.play(&1).unwrap().len(), game.status()), (1, Status::Won(vec![])));
}

#[test]
fn the_last_turn_draws_the_match() {
    let imp = species(100, 0, &[(1, 0, 1e-300)]);
    let mut game = start(&setup([imp.clone(), imp], 10), 1);
    game.turns_taken = MAX_TURNS - 2;
    game.play(&1).unwrap();
    assert_eq!(game.status(), Status::Turn(1));
    game.play(&1).unwrap();
    assert_eq!(game.status(), Status::Won(vec![]));
}

#[test]
fn health_stops_at_0_and_the_dead_do_not_regenerate() {
    let creatures = [species(100, 50, &[(500, 20, 1.0)]), species(30, 50, &[(1, 20, 1.0)])];
    let mut game = start(&Setup { first: Some(2), ..setup(creatures, 10) }, 1);
    game.play(&1).unwrap();
    assert!(matches!(game.play(&1).unwrap()[..], [Event::Attack { hit: true, damage: 30, .. }]));
    assert_eq!((game.status(), energies(&game)), (Status::Won(vec![0]), [30, 30]));
}

#[test]
fn chance_picks_who_begins_and_hits_as_often_as_the_possibility_says() {
    let imp = species(100, 0, &[(1, 0, 0.7)]);
    let setup = Setup { first: None, ..setup([imp.clone(), imp], 10) };
    let (mut second_begins, mut hits) = (0, 0);
    for seed in 0..2000 {
        let mut game = start(&setup, seed);
        second_begins += game.turn();
        game.play(&1).unwrap();
        hits += 100 - game.attacker().health;
    }
    assert!((930..1070).contains(&second_begins) && (1330..1470).contains(&hits));
}

#[test]
fn attacks_creatures_and_matches_describe_themselves() {
    let imp = species(100, 50, &[(15, 5, 0.9)]);
    assert_eq!(imp.attacks[0].to_string(), "Attack 1 (strength 15, possibility 0.9, energy 5)");
    assert_eq!(
        start(&setup([imp.clone(), imp], 10), 1).to_string(),
        "Imp 1 (health 100/100, energy 50/50) against Imp 2 (health 100/100, energy 50/50)"
    );
}

#[test]
fn classic_regeneration_rounds_down_gives_at_least_1_and_stops_at_the_maximum() {
    let imp = species(100, 120, &[(1, 0, 1.0)]);
    let arena = arena(&setup([imp.clone(), imp], 10));
    let after = [0, 9, 19, 20, 60, 115, 120].map(|energy| {
        let at = Position { energy: [120, energy], ..arena.start(0) };
        arena.turn(at, Action::Attack(0), false).next.energy[1]
    });
    assert_eq!(after, [1, 10, 20, 22, 66, 120, 120]);
}

const PLAIN: usize = 1;
const TRICKY: usize = 2;
const REST: usize = 3;
const GUARD: usize = 4;

/// Two imps of 100 health and 100 energy, whose second attack has every effect. All attacks hit.
fn imps(rules: RuleSet) -> Match {
    let mut imp = species(100, 100, &[(25, 50, 1.0), (30, 20, 1.0)]);
    imp.attacks[1] = Attack { heal: 28, drain: 60, stun: true, ..imp.attacks[1].clone() };
    start(&Setup { rules, ..setup([imp.clone(), imp], 10) }, 1)
}

fn effects_of(events: &[Event]) -> (u32, Effects) {
    match events[0] {
        Event::Attack { damage, effects, .. } => (damage, effects),
        _ => panic!("{events:?}"),
    }
}

#[test]
fn tactical_energy_returns_as_a_share_of_the_maximum_and_a_rest_adds_to_it() {
    let mut game = imps(RuleSet::Tactical);
    assert_eq!(game.play(&REST), Err(Illegal::EnergyIsFull));
    game.play(&PLAIN).unwrap();
    game.play(&PLAIN).unwrap();
    assert_eq!(energies(&game), [60, 50]);
    assert_eq!(
        game.play(&REST).unwrap(),
        [Event::Rest { player: "Imp 1".into(), energy: Some(30) }]
    );
    assert_eq!(energies(&game), [90, 60]);
}

#[test]
fn a_guard_lasts_until_a_hit_halves_it_and_keeps_off_its_effects() {
    let mut game = imps(RuleSet::Tactical);
    game.play(&GUARD).unwrap();
    game.play(&GUARD).unwrap();
    assert_eq!(game.play(&GUARD), Err(Illegal::AlreadyGuarding));
    let guarded = Effects { guarded: true, ..Effects::default() };
    assert_eq!(effects_of(&game.play(&PLAIN).unwrap()), (13, guarded));
    assert_eq!(game.position().is_guarding, [true, false]);
    assert_eq!(effects_of(&game.play(&TRICKY).unwrap()), (15, guarded));
    assert_eq!((game.position().health, game.turn()), ([85, 87], 0));
}

#[test]
fn a_hit_heals_drains_and_stuns_as_far_as_there_is_room() {
    let mut game = imps(RuleSet::Tactical);
    game.play(&PLAIN).unwrap();
    let events = game.play(&TRICKY).unwrap();
    let effects = Effects { guarded: false, healed: 25, drained: 50, stunned: true };
    assert_eq!(effects_of(&events), (30, effects));
    assert_eq!(events[1..], [Event::TurnLost { player: "Imp 1".into() }]);
    assert_eq!((game.position().health, energies(&game), game.turn()), ([70, 100], [10, 90], 1));
}

#[test]
fn the_classic_rules_know_no_effect_rest_or_guard() {
    let mut game = imps(RuleSet::Classic);
    assert_eq!([game.play(&REST), game.play(&GUARD)], [const { Err(Illegal::NoSuchAttack) }; 2]);
    assert_eq!(effects_of(&game.play(&TRICKY).unwrap()), (30, Effects::default()));
    assert_eq!((energies(&game), game.turn()), ([80, 100], 1));
}

#[test]
fn a_creature_that_can_only_rest_does_so_unasked() {
    let imp = species(100, 100, &[(10, 100, 1.0)]);
    let setup = Setup { rules: RuleSet::Tactical, ..setup([imp.clone(), imp], 0) };
    let mut game = start(&setup, 1);
    game.play(&1).unwrap();
    let events = game.play(&1).unwrap();
    let rests =
        ["Imp 1", "Imp 2"].map(|name| Event::Rest { player: name.into(), energy: Some(30) });
    assert_eq!(events[1..], rests);
    game.play(&3).unwrap();
    assert_eq!((energies(&game), game.position().is_guarding), ([10, 30], [true, false]));
}

#[test]
fn a_guard_must_be_paid_for() {
    let imp = species(100, 100, &[(10, 90, 1.0), (1, 0, 1.0)]);
    let mut game = start(&Setup { rules: RuleSet::Tactical, ..setup([imp.clone(), imp], 0) }, 1);
    game.play(&1).unwrap();
    game.play(&1).unwrap();
    assert_eq!(game.play(&GUARD), Err(Illegal::NotEnoughEnergyToGuard { cost: 20, energy: 10 }));
}

/// Players who attack only when they must cannot put it off for long, and every hit counts.
#[test]
fn no_tactical_match_can_stall() {
    for case in 0..500 {
        let mut dice = Seed::new(case).dice("test", 0, 0);
        let arena = arena(&random_setup(RuleSet::Tactical, &mut dice));
        let (mut at, mut turns_without_attack) = (arena.start(0), 0);
        while arena.outcome(at).is_none() {
            let action = arena.actions(at).last().unwrap();
            let next = arena.turn(at, action, true).next;
            if let Action::Attack(_) = action {
                assert!(next.health.iter().sum::<u32>() < at.health.iter().sum(), "{arena:?}");
                turns_without_attack = 0;
            }
            turns_without_attack += 1;
            assert!(turns_without_attack < 20, "{arena:?}");
            at = next;
        }
    }
}
