use super::testing::{setup, species, start};
use super::*;

fn energies(game: &Match) -> [u32; 2] {
    game.creatures.each_ref().map(|creature| creature.energy)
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
    let rests =
        ["Imp 1", "Imp 2", "Imp 1", "Imp 2"].map(|name| Event::Rest { player: name.into() });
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
    let mut game = Match { turns_taken: MAX_TURNS - 2, ..start(&setup([imp.clone(), imp], 10), 1) };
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
