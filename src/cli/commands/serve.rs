//! `serve`: the workbench page and its questions, for a browser on this machine.

use std::net::{Ipv4Addr, SocketAddr};

use anyhow::{Context, Result};
use axum::{
    Router,
    body::Bytes,
    extract::{DefaultBodyLimit, Request, State},
    http::{HeaderValue, StatusCode, Uri, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use include_dir::{Dir, include_dir};
use sudoku_sat::{Cancel, Outcome, Solver};
use tokio::{net::TcpListener, runtime, task};

use crate::cli::{options::every_core, output, stderr};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/page");

const MAX_BODY: usize = 8 << 20;
/// The page keeps a player's progress for each address, so the same port is worth a try.
const USUAL_PORT: u16 = 8729;
/// As much as a program's main thread has.
const STACK: usize = 8 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// The port on 127.0.0.1, where 0 picks a free one [default: 8729, or a free one if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address, and open no browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let runtime =
        runtime::Builder::new_current_thread().enable_all().thread_stack_size(STACK).build()?;
    runtime.block_on(async {
        let listener = listen(args.port).await?;
        let own = listener.local_addr()?;
        let address = format!("http://{own}/");
        output::write_or_exit(Outcome::Yes, |out| writeln!(out, "{address}"));
        stderr::note("the workbench runs until you press Ctrl-C");
        if !args.no_open {
            task::spawn_blocking(move || {
                if open::that(address).is_err() {
                    stderr::note("no browser could be started, so open the address yourself");
                }
            });
        }
        let routes = Router::new()
            .route("/ask", post(ask))
            .fallback(get(page_file))
            .layer(DefaultBodyLimit::max(MAX_BODY))
            .layer(middleware::from_fn_with_state(own, only_our_own))
            .with_state(Solver::new().threads(every_core()));
        axum::serve(listener, routes).await?;
        Ok(Outcome::Yes)
    })
}

async fn listen(port: Option<u16>) -> Result<TcpListener> {
    let bind = async |port| {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await;
        listener.with_context(|| format!("cannot listen on port {port}"))
    };
    match (bind(port.unwrap_or(USUAL_PORT)).await, port) {
        (Err(_), None) => bind(0).await,
        (listener, _) => listener,
    }
}

/// Any site that the user visits can send requests here, even under its own name by rebinding DNS.
async fn only_our_own(State(own): State<SocketAddr>, request: Request, next: Next) -> Response {
    // A browser leaves out the usual port.
    let port = if own.port() == 80 { String::new() } else { format!(":{}", own.port()) };
    let is_own = |scheme: &str, value: &HeaderValue| {
        ["127.0.0.1", "localhost"].iter().any(|host| *value == format!("{scheme}{host}{port}"))
    };
    let sent = request.headers();
    let values = move |name| sent.get_all(name).iter();
    if values(header::HOST).next().is_none()
        || !values(header::HOST).all(|host| is_own("", host))
        || !values(header::ORIGIN).all(|origin| is_own("http://", origin))
    {
        return (StatusCode::FORBIDDEN, "this server answers only its own page\n").into_response();
    }
    let headers = [
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::X_FRAME_OPTIONS, "DENY"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (headers, next.run(request).await).into_response()
}

async fn page_file(uri: Uri) -> Response {
    let name = Some(uri.path().trim_start_matches('/')).filter(|name| !name.is_empty());
    let Some(file) = PAGE.get_file(name.unwrap_or("index.html")) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let kind = mime_guess::from_path(file.path()).first_or_octet_stream();
    ([(header::CONTENT_TYPE, kind.to_string())], file.contents()).into_response()
}

/// When the page hangs up, the server drops the handler, and this with it.
struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

async fn ask(State(solver): State<Solver>, body: Bytes) -> Response {
    let guard = CancelOnDrop(Cancel::new());
    let solver = solver.cancel_on(&guard.0);
    let answer = move || anyhow::Ok(solver.respond(str::from_utf8(&body)?)?);
    let json = [(header::CONTENT_TYPE, "application/json")];
    match task::spawn_blocking(answer).await {
        Ok(Ok(records)) => (json, records).into_response(),
        Ok(Err(cause)) => {
            let record = serde_json::json!({"error": cause.to_string()});
            (StatusCode::BAD_REQUEST, json, format!("{record}\n")).into_response()
        }
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}
