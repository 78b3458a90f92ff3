//! `timetable-gen serve` and `timetable-gen desk`.

use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use games_core::cli::wrong_call;
use games_core::lang::Lang;
use timetable_gen::input::{self, Input};
use timetable_gen::problem::{Problem, Result};
use timetable_gen::settings::{Settings, is_settings};
use timetable_gen::words::Given;

use super::{Languages, flags};
use crate::args::{Desk, Serve};
use crate::desk::{self, App, Preview};
use crate::school::{self, Overrides, School};
use crate::{disk, stderr};

pub fn run(mut args: Serve, langs: Languages) -> anyhow::Result<()> {
    settle_files(&mut args, langs.pages)?;
    let (port, opens_browser) = (args.port, args.open);
    desk::run(app(args, langs), port, opens_browser, langs.messages)
}

pub fn on_click(args: &Desk, langs: Languages) -> anyhow::Result<()> {
    // The desk that shows them may have been started in another folder.
    let files = args.files.iter().map(path::absolute).collect::<Result<_, _>>()?;
    let mut call = Serve { files, ..Serve::default() };
    settle_files(&mut call, langs.pages)?;
    desk::run_shared(app(Serve::default(), langs), &call.files, langs.messages)
}

/// A school's folder stands for its settings.
fn settle_files(args: &mut Serve, lang: Lang) -> anyhow::Result<()> {
    if let [only] = &mut args.files[..] {
        school::found_if_empty(only, args.today, lang)?;
        *only = school::settings_file(only).unwrap_or(only.clone());
    }
    check_call(args, lang)
}

fn app(mut args: Serve, langs: Languages) -> App {
    let school_file = args.files.pop_if(|file| is_settings(file));
    let args = Arc::new(args);
    let school = school_file.map(|file| open_school(&file, Arc::clone(&args), langs));
    let (files, own) = (args.files.clone(), Arc::clone(&args));
    let resolve = Box::new(move |files: &[PathBuf]| settings(&own, files, langs.pages));
    let preview = Preview::new(files, resolve, langs.pages);
    preview.report(langs.messages);
    App::new(preview, school, langs.pages, args.today)
}

fn open_school(file: &Path, args: Arc<Serve>, langs: Languages) -> School {
    let today = args.today;
    let flags = Arc::new(move |settings: &mut Settings| apply_flags(&args, settings));
    let school = School::new(file, Overrides { lang: langs.pages, today, flags });
    let now = school.read();
    match now.loaded() {
        Err(_) if now.lacks_timetable() => {}
        Ok(loaded) => stderr::warn(&loaded.warnings, langs.messages),
        Err(problem) => stderr::warn([&problem], langs.messages),
    }
    school
}

/// A broken file is shown on the page until it is mended, but a missing one is a mistyped name.
fn check_call(args: &Serve, lang: Lang) -> anyhow::Result<()> {
    for path in args.files.iter().chain(&args.css).chain(&args.reading.hours) {
        if input::is_standard_stream(path) {
            return Err(wrong_call(
                "serve follows its files as they change, so it cannot read stdin",
            ));
        }
        if !path.is_file() {
            let file = Input::from(path);
            disk::read([&file]).read(&file)?;
        }
    }
    match flags::to_read(&args.files, &args.reading, lang) {
        Err(error) if !error.is::<Problem>() => Err(error),
        _ => Ok(()),
    }
}

fn settings(args: &Serve, files: &[PathBuf], lang: Lang) -> Result<Settings> {
    let settings = flags::to_read(files, &args.reading, lang);
    let mut settings =
        settings.map_err(|error| error.downcast::<Problem>().expect("the call is right"))?;
    apply_flags(args, &mut settings);
    settings.set_today(args.today);
    settings.given = Given::Fields;
    Ok(settings)
}

fn apply_flags(args: &Serve, settings: &mut Settings) {
    flags::apply(&args.reading, settings);
    settings.css = args.css.as_ref().map(Input::from).or(settings.css.take());
}
