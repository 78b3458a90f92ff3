//! The button that publishes, what it says of the site, and what the hosting may ask first.

use axum::response::{IntoResponse, Response};
use axum::{Form, Json};
use maud::{Markup, html};
use serde::Deserialize;
use serde_json::json;
use timetable_gen::folder::Part;
use timetable_gen::problem::{At, Place, Result, causes, require};
use timetable_gen::settings::Hosting;
use timetable_gen::words::{Label, Say, words};

use super::Visit;
use crate::desk::app::Desk;
use crate::desk::locked;
use crate::publish::{self, Progress, Refusal, password};
use crate::school::Snapshot;

causes! {
    enum Unpublished {
        UnderWay => ["Web se právě odesílá.", "Web sa práve odosiela.", "The site is being sent right now."],
    }
}

words! {
    enum Words {
        Publish => ["Zveřejnit", "Zverejniť", "Publish"],
        Build => ["Uložit web do složky", "Uložiť web do priečinka", "Save the site to its folder"],
        Never => ["Web ještě není zveřejněný", "Web ešte nie je zverejnený", "The site is not published yet"],
        Behind => ["Změny ještě nejsou na webu", "Zmeny ešte nie sú na webe", "Changes are not on the site yet"],
        Published { when: String } => ["Web je aktuální ({when})", "Web je aktuálny ({when})", "The site is up to date ({when})"],
        Built { when: String } => [
            "Web ve složce je aktuální ({when})",
            "Web v priečinku je aktuálny ({when})",
            "The site's folder is up to date ({when})",
        ],
        Done => ["Web je zveřejněný", "Web je zverejnený", "The site is published"],
        Broken => ["Nejdřív je třeba opravit chybu", "Najprv treba opraviť chybu", "A fault must be mended first"],
        Preparing => ["Připravuji web…", "Pripravujem web…", "Preparing the site…"],
        Sending { done: usize, total: usize } => ["Odesílám {done} z {total}…", "Odosielam {done} z {total}…", "Sending {done} of {total}…"],
        Password => ["Heslo", "Heslo", "Password"],
        PasswordFor { user: String, host: String } => ["Přihlášení {user} na {host}", "Prihlásenie {user} na {host}", "Logging in as {user} at {host}"],
        WrongPassword => ["Jméno nebo heslo nesouhlasí.", "Meno alebo heslo nesúhlasí.", "The user name or the password is wrong."],
        Remember => ["Zapamatovat v klíčence tohoto počítače", "Zapamätať v kľúčenke tohto počítača", "Remember it in this computer's keyring"],
        NewHost { host: String } => ["První spojení s {host}", "Prvé spojenie s {host}", "The first connection to {host}"],
        CompareKey => [
            "Server se prokázal tímto otiskem. Porovnejte ho s tím, který uvádí váš hosting. Kdyby se příště lišil, nic se neodešle.",
            "Server sa preukázal týmto odtlačkom. Porovnajte ho s tým, ktorý uvádza váš hosting. Keby sa nabudúce líšil, nič sa neodošle.",
            "The server has this fingerprint. Compare it with the one that your hosting lists. If it ever differs, nothing is sent.",
        ],
        Trust => ["Souhlasí, zveřejnit", "Súhlasí, zverejniť", "It matches; publish"],
        Cancel => ["Zrušit", "Zrušiť", "Cancel"],
    }
}

/// The last three answer a question.
#[derive(Deserialize)]
pub struct Order {
    back: String,
    host_key: Option<String>,
    password: Option<String>,
    remember: Option<String>,
}

/// Ends with the sending, however that ends.
struct Sending<'a>(&'a Desk);

impl<'a> Sending<'a> {
    fn begin(desk: &'a Desk) -> Result<Self> {
        let mut sending = locked(&desk.sending);
        require!(sending.is_none(), Unpublished::UnderWay);
        *sending = Some(Progress::default());
        Ok(Self(desk))
    }
}

impl Drop for Sending<'_> {
    fn drop(&mut self) {
        *locked(&self.0.sending) = None;
    }
}

/// Differs whenever a page has to be drawn again.
pub fn state(visit: &Visit) -> String {
    let published = visit.desk.school.publication().map(|it| it.time.as_second());
    let (Snapshot { version, today, planning, .. }, published) =
        (&*visit.now, published.unwrap_or(0));
    format!("{version} {today} {published} {} {}", planning.version(&Part::ALL), visit.search_turns)
}

pub async fn status(visit: Visit) -> Response {
    let progress = locked(&visit.desk.sending).map(|Progress { done, total }| match total {
        0 => visit.say(Words::Preparing),
        _ => visit.say(Words::Sending { done: done + 1, total }),
    });
    Json(json!({"state": state(&visit), "progress": progress})).into_response()
}

pub fn button(visit: &Visit) -> Markup {
    if visit.now.lacks_timetable() {
        return html! { p #published hidden {} };
    }
    let has_hosting = hosting(visit).is_some();
    let is_broken = visit.now.loaded().is_err();
    let (is_current, words) = match visit.desk.school.publication() {
        _ if is_broken => (false, Words::Broken),
        None => (false, Words::Never),
        Some(last) if last.version != visit.now.version => (false, Words::Behind),
        Some(last) if has_hosting => (true, Words::Published { when: visit.when(last.time) }),
        Some(last) => (true, Words::Built { when: visit.when(last.time) }),
    };
    html! {
        form.publish method="post" action="publish" {
            input type="hidden" name="back" value=(visit.here);
            p #published .current[is_current] { (visit.say(words)) }
            button.button.primary[!is_current] #publish disabled[is_broken] data-next {
                (visit.say(if has_hosting { Words::Publish } else { Words::Build }))
            }
        }
    }
}

fn hosting(visit: &Visit) -> Option<&Hosting> {
    visit.now.settings().ok()?.hosting.as_ref()
}

pub fn question(visit: &Visit) -> Markup {
    let refusal = locked(&visit.desk.question).take();
    let (Some(refusal), Some(hosting)) = (refusal, hosting(visit)) else { return html! {} };
    let (user, host) = (hosting.user.clone(), hosting.host.clone());
    let (title, submit, fields) = match &refusal {
        Refusal::UnknownHost { fingerprint } => (
            Words::NewHost { host },
            Words::Trust,
            html! {
                p { (visit.say(Words::CompareKey)) }
                code { (fingerprint) }
                input type="hidden" name="host_key" value=(fingerprint);
            },
        ),
        _ => (
            Words::PasswordFor { user, host },
            Words::Publish,
            html! {
                @if matches!(refusal, Refusal::WrongPassword) { p.notice { (visit.say(Words::WrongPassword)) } }
                label.field { (visit.say(Words::Password)) input type="password" name="password" autocomplete="off" required; }
                label.check { input type="checkbox" name="remember" checked; (visit.say(Words::Remember)) }
            },
        ),
    };
    let title = visit.say(title);
    html! {
        dialog open aria-label=(title) {
            form.stack method="post" action="publish" {
                h2 { (title) }
                (fields)
                input type="hidden" name="back" value=(visit.here);
                p.failure role="alert" {}
                div.actions {
                    button.button.primary { (visit.say(submit)) }
                    a.button href=(visit.here) data-closes { (visit.say(Words::Cancel)) }
                }
            }
        }
    }
}

pub async fn publish(visit: Visit, Form(order): Form<Order>) -> Response {
    let (desk, back) = (visit.desk.clone(), order.back.clone());
    // On a thread of its own, so that pages answer meanwhile, and closing the tab stops nothing.
    let outcome = tokio::task::spawn_blocking(move || build_and_send(&desk, order)).await;
    visit.go_on(outcome.expect("publishing does not panic"), &back)
}

fn build_and_send(desk: &Desk, order: Order) -> Result<()> {
    let _sending = Sending::begin(desk)?;
    if let Some(fingerprint) = &order.host_key {
        trust(desk, fingerprint)?;
    }
    let (site, built) = desk.school.build()?;
    let Some(hosting) = &built.settings()?.hosting else {
        return desk.school.note_publication(&built.version);
    };
    let typed = order.password.as_deref();
    let known = typed.map(str::to_owned).or_else(|| password::known(hosting));
    let mut server = match publish::connect(hosting, known.as_deref()) {
        Ok(server) => server,
        Err(failed @ Refusal::Failed(_)) => return Err(failed.into_problem(hosting)),
        Err(question) => {
            *locked(&desk.question) = Some(question);
            return Ok(());
        }
    };
    let remembered = match (typed, order.remember) {
        (Some(typed), Some(_)) => password::remember(hosting, typed),
        _ => Ok(()),
    };
    let tell = |progress| *locked(&desk.sending) = Some(progress);
    publish::send(&mut *server, &site.files, tell).at(|| publish::place(hosting))?;
    desk.school.note_publication(&built.version)?;
    remembered.at(|| Place::Shown(Words::Done.say(built.lang)))
}

fn trust(desk: &Desk, fingerprint: &str) -> Result<()> {
    desk.school.step(None, |draft| {
        // A key that is known stays: changing it is a decision of its own, in the settings.
        if draft.before.settings()?.hosting.as_ref().is_some_and(|it| it.host_key.is_none()) {
            draft.edit_settings(|editor| {
                editor.set(&["publish", "host_key"], fingerprint);
                Ok(())
            })?;
        }
        Ok(format!("{}: {fingerprint}", Label::HostKey.say(draft.before.lang)))
    })
}
