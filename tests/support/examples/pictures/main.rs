//! Takes the README's pictures: it plays the real programs in a pseudo-terminal, and has Chromium
//! draw what the terminal shows. The argument is the folder that holds the binaries.

#[cfg(unix)]
mod page;
#[cfg(unix)]
mod scenes;

fn main() {
    #[cfg(unix)]
    scenes::take_all(
        std::env::args_os().nth(1).expect("the folder of the binaries is given").as_ref(),
    );
}
