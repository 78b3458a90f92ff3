//! What no program can be made to do from outside: panic on the full screen. The test starts its
//! own executable in a pseudo-terminal, where it is the one that panics.

#![cfg(unix)]

use games_core::screen::{Screen, Style};
use test_support::Call;

const IS_VICTIM: &str = "GAMES_CORE_TEST_VICTIM";

#[test]
fn a_panic_restores_the_terminal_and_its_message_stays() {
    const NAME: &str = "a_panic_restores_the_terminal_and_its_message_stays";
    if let Ok(place) = std::env::var(IS_VICTIM) {
        return panic_on_the_screen(&place);
    }
    for place in ["main", "task"] {
        let call =
            Call::of(std::env::current_exe().unwrap()).args(["--exact", "--nocapture", NAME]);
        let mut terminal = call.env(IS_VICTIM, place).env("RUST_BACKTRACE", "0").terminal(100, 60);
        assert_eq!(terminal.finish(), 101);
        assert!(terminal.frames()[0].contains("on the screen"));
        assert!(
            terminal.text().contains(&format!("boom in {place}"))
                && !terminal.text().contains("on the screen")
        );
    }
}

fn panic_on_the_screen(place: &str) {
    let mut screen: Screen = Screen::open_with_mouse().unwrap();
    screen.draw(|canvas| canvas.print(0, 0, "on the screen", Style::PLAIN)).unwrap();
    assert_ne!(place, "main", "boom in main");
    let _task = screen.spawn(|_| panic!("boom in task")).unwrap();
    loop {
        screen.next(None).unwrap();
    }
}
