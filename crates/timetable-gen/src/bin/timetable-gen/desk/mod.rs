//! The program in a browser: a server on this computer, with a page that draws any uploaded file
//! and a desk for each school's folder.

mod answer;
mod app;
mod first_page;
mod guard;
mod pages;
mod parts;
mod preview;
mod problems;
mod shared;

use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use axum::Router;
use axum::extract::{DefaultBodyLimit, State};
use axum::middleware::{from_fn, from_fn_with_state};
use axum::routing::get;
use games_core::cli;
use games_core::files::MAX_BYTES;
use games_core::lang::Lang;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use timetable_gen::words::{Say, words};
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tower_http::timeout::RequestBodyTimeoutLayer;

pub use app::App;
pub use preview::Preview;
use shared::Host;

/// How long a connection may stay silent, between requests or in the middle of one.
const PATIENCE: Duration = Duration::from_secs(10);

words! {
    enum Greeting {
        Schools { address: String } => [
            "Založit nebo otevřít školu: {address}",
            "Založiť alebo otvoriť školu: {address}",
            "To found or open a school: {address}",
        ],
        KeepOpen => [
            "Pracujte v prohlížeči. Toto okno nechte otevřené; jeho zavřením program skončí.",
            "Pracujte v prehliadači. Toto okno nechajte otvorené; jeho zatvorením program skončí.",
            "Work in the browser. Leave this window open; closing it ends the program.",
        ],
        NoBrowser => [
            "prohlížeč se nepodařilo spustit; otevřete v něm vypsanou adresu",
            "prehliadač sa nepodarilo spustiť; otvorte v ňom vypísanú adresu",
            "the browser could not be started; open the printed address in it",
        ],
    }
}

/// A port that is ours, and not yet answered.
struct Server {
    runtime: Runtime,
    listener: TcpListener,
    port: u16,
}

/// `lang` is that of the terminal's messages.
pub fn run(app: App, port: u16, opens_browser: bool, lang: Lang) -> Result<()> {
    let server = Server::bind(port)?;
    let ticket = opens_browser.then(|| app.new_ticket());
    server.run(app, ticket, lang)
}

/// Shows `files` in the desk that an earlier such call has left running, or else in `app`.
pub fn run_shared(app: App, files: &[PathBuf], lang: Lang) -> Result<()> {
    let server = Server::bind(0)?;
    let (host, ticket) = shared::invite(files, server.port)?;
    let Host::Another { port } = host else {
        return server.run(app, Some(ticket), lang);
    };
    let address = way_in(port, &ticket);
    if open::that_detached(&address).is_err() {
        writeln!(io::stdout(), "{address}")?;
        bail!(Greeting::NoBrowser.say(lang));
    }
    Ok(())
}

impl Server {
    fn bind(port: u16) -> Result<Self> {
        // One thread: there is one user, her steps take turns, and one upload at a time bounds the memory.
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = runtime.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, port)));
        let listener = listener
            .with_context(|| format!("cannot listen on port {port} (--port 0 takes a free one)"))?;
        Ok(Self { port: listener.local_addr()?.port(), runtime, listener })
    }

    /// With a ticket, it starts the browser.
    fn run(self, app: App, ticket: Option<String>, lang: Lang) -> Result<()> {
        greet(&app, &origin(self.port), lang)?;
        if let Some(ticket) = ticket {
            match open::that_detached(way_in(self.port, &ticket)) {
                Ok(()) => crate::stderr::tell(&Greeting::KeepOpen, lang),
                Err(_) => cli::warn(Greeting::NoBrowser.say(lang)),
            }
        }
        self.runtime.block_on(listen(self.listener, routes(Arc::new(app))))
    }
}

fn origin(port: u16) -> String {
    format!("http://{}:{port}", Ipv4Addr::LOCALHOST)
}

fn way_in(port: u16, ticket: &str) -> String {
    format!("{}/enter/{ticket}", origin(port))
}

/// The first line is the address alone, for scripts.
fn greet(app: &App, origin: &str, lang: Lang) -> io::Result<()> {
    let address = format!("{origin}{}", app.entrance());
    let lines = if app.is_for_a_school {
        format!("{address}\n")
    } else {
        format!("{origin}/\n{}\n", Greeting::Schools { address }.say(lang))
    };
    // At once, since a script may close the pipe after the first.
    io::stdout().write_all(lines.as_bytes())
}

fn routes(app: Arc<App>) -> Router {
    let open = first_page::routes().route(
        "/",
        get(first_page::page).layer(from_fn_with_state(app.clone(), guard::without_school)),
    );
    let secret = Router::new()
        .route("/{secret}/", get(first_page::page_with_schools))
        .nest("/{secret}", first_page::routes_with_secret())
        .merge(pages::routes())
        .route_layer(from_fn_with_state(app.clone(), guard::with_secret));
    open.merge(secret)
        .route("/enter/{ticket}", get(guard::enter))
        .merge(answer::assets())
        .fallback(|State(app): State<Arc<App>>| async move { answer::not_found(app.lang) })
        .layer(DefaultBodyLimit::max(MAX_BYTES))
        .layer(RequestBodyTimeoutLayer::new(PATIENCE))
        .layer(from_fn(guard::local_only))
        .with_state(app)
}

/// `axum::serve` has no limit on how long a request's head may take.
async fn listen(listener: TcpListener, routes: Router) -> ! {
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            // Out of file handles, most likely, until some connection closes.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let mut connection = http1::Builder::new();
        connection.timer(TokioTimer::new()).header_read_timeout(PATIENCE);
        let service = TowerToHyperService::new(routes.clone());
        tokio::spawn(connection.serve_connection(TokioIo::new(stream), service));
    }
}

/// 128 bits that nobody can guess.
fn token() -> String {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system has random numbers");
    format!("{:032x}", u128::from_le_bytes(bytes))
}

/// What these locks hold is whole at every moment, so one request's panic need not end the rest.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
