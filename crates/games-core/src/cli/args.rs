//! The flags that all five programs take.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::parser::ValueSource;
use clap::{ArgMatches, ColorChoice, Command, FromArgMatches, ValueEnum};
use clap_complete::Shell;

use super::{streams, warn, wrong_call};
use crate::lang::Lang;
use crate::text::{quote, sanitize};

/// `--color`, `--lang` and `--generate`, to flatten into a program's own arguments.
#[derive(Clone, Debug, clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "General")]
pub struct CommonArgs {
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", ignore_case = true)]
    color: ColorChoice,

    /// Language; else GAMES_LANG, else the locale on a terminal
    #[arg(long, global = true, ignore_case = true)]
    lang: Option<Lang>,

    /// Print the manual page or shell completions
    #[arg(long, value_name = "WHAT", exclusive = true, ignore_case = true)]
    generate: Option<Generated>,
}

impl CommonArgs {
    /// The language that the user asked for, or `None` where the program's default applies.
    /// The locale counts only on a terminal, so that piped output is the same everywhere.
    pub fn lang(&self) -> Option<Lang> {
        self.lang.or_else(lang_of_variable).or_else(lang_of_locale)
    }
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

fn lang_of_variable() -> Option<Lang> {
    let value = variable("GAMES_LANG")?;
    let lang = Lang::of_locale(&value);
    if lang.is_none() {
        warn(format!("GAMES_LANG is {}, which is none of cs, sk and en", quote(&value)));
    }
    lang
}

fn lang_of_locale() -> Option<Lang> {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable)?;
    Lang::of_locale(&locale).filter(|&lang| lang != Lang::En && io::stdout().is_terminal())
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Generated {
    Man,
    Bash,
    Zsh,
    Fish,
    Powershell,
}

/// The program's arguments, or `None` if `--generate` has done all that was asked.
pub(super) fn parse<A: clap::Parser>() -> anyhow::Result<Option<A>> {
    let mut command = A::command().max_term_width(100);
    let matches = command.try_get_matches_from_mut(env::args_os())?;
    let common = CommonArgs::from_arg_matches(&matches)?;
    streams::choose_color(common.color);
    if let Some(what) = common.generate {
        io::stdout().write_all(&generate(what, A::command())?)?;
        return Ok(None);
    }
    refuse_flags_before_subcommand(&command, &matches)?;
    Ok(Some(A::from_arg_matches(&matches)?))
}

/// clap's own setting for this would refuse `duel --lang cs list` too.
fn refuse_flags_before_subcommand(command: &Command, matches: &ArgMatches) -> anyhow::Result<()> {
    let Some(subcommand) = matches.subcommand_name() else {
        return Ok(());
    };
    let given = |id: &str| matches.value_source(id) == Some(ValueSource::CommandLine);
    let mut own = command.get_arguments().filter(|arg| !arg.is_global_set());
    match own.find(|arg| given(arg.get_id().as_str())) {
        Some(arg) => Err(wrong_call(format!(
            "'{arg}' cannot come before '{subcommand}'; see '{} {subcommand} --help'",
            command.get_name()
        ))),
        None => Ok(()),
    }
}

fn generate(what: Generated, mut command: Command) -> io::Result<Vec<u8>> {
    let shell = match what {
        Generated::Man => return manual(command),
        Generated::Bash => Shell::Bash,
        Generated::Zsh => Shell::Zsh,
        Generated::Fish => Shell::Fish,
        Generated::Powershell => Shell::PowerShell,
    };
    // Into memory first: clap_complete panics when a write fails.
    let mut script = Vec::new();
    let name = command.get_name().to_owned();
    clap_complete::generate(shell, &mut command, name, &mut script);
    Ok(script)
}

/// One page that holds the subcommands too, since no pages of their own are installed.
fn manual(command: Command) -> io::Result<Vec<u8>> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let mut page = Vec::new();
    let main = clap_mangen::Man::new(command.clone());
    main.render_title(&mut page)?;
    main.render_name_section(&mut page)?;
    main.render_synopsis_section(&mut page)?;
    main.render_description_section(&mut page)?;
    main.render_options_section(&mut page)?;
    for subcommand in command.get_subcommands() {
        let title = format!("{} {}", command.get_name(), subcommand.get_name());
        page.extend(
            preformatted(&title, &subcommand.clone().term_width(72).render_help().to_string())
                .bytes(),
        );
    }
    if let Some(examples) = command.get_after_help() {
        let examples = examples.to_string();
        page.extend(preformatted("Examples", examples.trim_start_matches("Examples:\n")).bytes());
    }
    Ok(page)
}

/// A roff section that keeps its lines and spaces.
fn preformatted(title: &str, text: &str) -> String {
    let escape = |line: &str| {
        format!("\\&{}\n", line.replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq"))
    };
    let body: String = text.lines().map(escape).collect();
    format!(".SH \"{}\"\n.nf\n{body}.fi\n", title.to_uppercase())
}

/// Prints help, the version or a wrong call, as clap worded it.
pub(super) fn report(error: &clap::Error) -> ExitCode {
    let arguments: Vec<String> =
        env::args_os().map(|arg| arg.to_string_lossy().into_owned()).collect();
    // Parsing stopped early, so `--color` has not been applied.
    let words: Vec<&str> = arguments.iter().flat_map(|arg| arg.splitn(2, '=')).collect();
    let color = words.windows(2).rfind(|pair| pair[0] == "--color");
    streams::choose_color(color.and_then(|pair| pair[1].parse().ok()).unwrap_or_default());

    // clap cites arguments as they came, and their escapes cannot be told from its own.
    let text = if arguments.iter().any(|arg| sanitize(arg) != *arg) {
        error.render().to_string().lines().map(|line| format!("{}\n", sanitize(line))).collect()
    } else {
        error.render().ansi().to_string()
    };
    if error.use_stderr() {
        streams::note(text.trim_end());
        return ExitCode::from(2);
    }
    // A reader that left early is no failure, and there is no other way to fail here worth a message.
    let _ = streams::stdout().write_all(text.as_bytes());
    ExitCode::SUCCESS
}
