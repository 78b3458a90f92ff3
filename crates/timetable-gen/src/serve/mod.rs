//! The upload page's server: HTTP and nothing else.

mod preview;

use std::convert::Infallible;
use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use games_core::cli::wrong_call;
use games_core::files::MAX_BYTES;
use games_core::lang::Lang;
use http_body_util::{BodyExt, Full};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::server::conn::http1;
use hyper::{Method, Request, StatusCode};
use hyper_util::rt::TokioIo;
use percent_encoding::percent_decode_str;
use tokio::net::TcpListener;

use crate::args::Serve;
use crate::render::page::Look;
use crate::{input, load, warnings};
use preview::{Drawn, Preview};

type Response = hyper::Response<Full<Bytes>>;

const SCRIPT: &str = include_str!(concat!(env!("DATA_DIR"), "/upload.js"));
const POLICY: &str =
    "default-src 'self'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";

pub fn run(args: Serve, lang: Lang, messages: Lang) -> Result<()> {
    if args.files.iter().any(|path| input::is_standard_stream(path)) {
        return Err(wrong_call("serve follows its files as they change, so it cannot read stdin"));
    }
    let mut settings = args.reading.settings(&[], lang)?;
    settings.css = args.css.as_ref().map(Into::into);
    let look = Look { lang, css: settings.css()? };
    let (options, doubts) = load::options(&settings)?;
    warnings::print(&doubts, messages);
    let preview = Arc::new(Preview::new(args.files, options, look, messages)?);
    // One thread: the page has one user, and one file at a time bounds the memory.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(listen(args.port, preview))
}

async fn listen(port: u16, preview: Arc<Preview>) -> Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await;
    let listener = listener
        .with_context(|| format!("cannot listen on port {port} (--port 0 takes a free one)"))?;
    writeln!(io::stdout(), "http://{}/", listener.local_addr()?)?;
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            // Out of file handles, most likely, until some connection closes.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let preview = Arc::clone(&preview);
        let service = hyper::service::service_fn(move |request| {
            let preview = Arc::clone(&preview);
            async move { Ok::<_, Infallible>(answer(request, &preview).await) }
        });
        tokio::spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), service));
    }
}

async fn answer(request: Request<Incoming>, preview: &Preview) -> Response {
    if !is_local(&request) {
        return plain(
            StatusCode::FORBIDDEN,
            "this server answers only its own page, at 127.0.0.1 or localhost",
        );
    }
    let html = "text/html; charset=utf-8";
    match (request.method(), request.uri().path()) {
        (&Method::GET | &Method::HEAD, "/") => {
            response(StatusCode::OK, html, preview.upload_page())
        }
        (&Method::GET | &Method::HEAD, "/timetable.html") => {
            response(StatusCode::OK, html, preview.standalone_page())
        }
        (&Method::GET | &Method::HEAD, "/upload.js") => {
            response(StatusCode::OK, "text/javascript; charset=utf-8", SCRIPT)
        }
        (&Method::GET, "/changes") => {
            match preview.changed_since(&parameter(&request, "since").unwrap_or_default()) {
                Some(drawn) => json(StatusCode::OK, &drawn),
                None => plain(StatusCode::NO_CONTENT, ""),
            }
        }
        (&Method::POST, "/upload") => upload(request, preview).await,
        _ => plain(StatusCode::NOT_FOUND, "not found"),
    }
}

/// `Host` stops a site that points its own name at this machine; `Origin` stops its forms.
fn is_local(request: &Request<Incoming>) -> bool {
    let text = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or(""));
    let host = text(header::HOST).unwrap_or("");
    let (name, port) = host.split_once(':').unwrap_or((host, "80"));
    (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost"))
        && port.parse::<u16>().is_ok()
        && text(header::ORIGIN).is_none_or(|origin| origin.strip_prefix("http://") == Some(host))
}

fn parameter(request: &Request<Incoming>, name: &str) -> Option<String> {
    let mut pairs = request.uri().query()?.split('&').filter_map(|pair| pair.split_once('='));
    let (_, value) = pairs.find(|&(key, _)| key == name)?;
    Some(percent_decode_str(value).decode_utf8_lossy().into_owned())
}

async fn upload(request: Request<Incoming>, preview: &Preview) -> Response {
    let name = parameter(&request, "name").unwrap_or_else(|| "upload".to_owned());
    let too_large = || {
        json(
            StatusCode::PAYLOAD_TOO_LARGE,
            &Drawn::failed(format!("{name}: {}", preview::too_large())),
        )
    };
    let mut body = request.into_body();
    if body.size_hint().lower() > MAX_BYTES as u64 {
        return too_large();
    }
    let mut bytes = Vec::with_capacity(body.size_hint().lower() as usize);
    while let Some(frame) = body.frame().await {
        let Ok(frame) = frame else {
            return plain(StatusCode::BAD_REQUEST, "the upload was cut short");
        };
        let data = frame.into_data().unwrap_or_default();
        if bytes.len() + data.len() > MAX_BYTES {
            return too_large();
        }
        bytes.extend_from_slice(&data);
    }
    let drawn = preview.draw_upload(&name, bytes);
    json(
        if drawn.error.is_some() { StatusCode::UNPROCESSABLE_ENTITY } else { StatusCode::OK },
        &drawn,
    )
}

fn json(status: StatusCode, drawn: &Drawn) -> Response {
    response(status, "application/json", serde_json::to_string(drawn).expect("strings serialize"))
}

fn plain(status: StatusCode, text: &'static str) -> Response {
    response(status, "text/plain; charset=utf-8", text)
}

fn response(status: StatusCode, content_type: &'static str, body: impl Into<Bytes>) -> Response {
    let mut response = Response::new(Full::new(body.into()));
    *response.status_mut() = status;
    let headers = [
        (header::CONTENT_TYPE, content_type),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    response
        .headers_mut()
        .extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
