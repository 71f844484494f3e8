//! `serve`: the workbench page and its questions, for a browser on this machine.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, Result};
use axum::{
    Router,
    body::Bytes,
    extract::{ConnectInfo, DefaultBodyLimit, Request, State, connect_info::Connected},
    http::{HeaderValue, StatusCode, Uri, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::{get, post},
    serve::IncomingStream,
};
use include_dir::{Dir, include_dir};
use serde_json::json;
use sudoku_sat::{Outcome, Status};
use tokio::{
    io::Interest,
    net::{TcpListener, TcpStream},
    runtime, task, time,
};

use crate::cli::{output, stderr, worker, worker::Reply};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/page");

const MAX_BODY: usize = 8 << 20;
/// The page keeps a player's progress for each address, so the same port is worth a try.
const USUAL_PORT: u16 = 8729;
/// A browser leaves this port out of an address.
const HTTP_PORT: u16 = 80;
/// How often a connection with unread bytes is looked at, to see whether it has closed.
const WATCHING: Duration = Duration::from_millis(100);

pub fn run(script: Option<PathBuf>, port: Option<u16>, opens_browser: bool) -> Result<Outcome> {
    let program = script
        .map_or_else(std::env::current_exe, Ok)
        .context("cannot find this program's own file")?;
    let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        let listener = listen(port).await?;
        let own = listener.local_addr()?;
        let address = format!("http://{own}/");
        output::write_or_exit(Outcome::Yes, |out| writeln!(out, "{address}"));
        stderr::note("the workbench runs until you press Ctrl-C");
        if opens_browser {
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
            .with_state(program);
        axum::serve(listener, routes.into_make_service_with_connect_info::<Asker>()).await?;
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
    let port = if own.port() == HTTP_PORT { String::new() } else { format!(":{}", own.port()) };
    let is_own = |scheme: &str, value: &HeaderValue| {
        ["127.0.0.1", "localhost"].iter().any(|host| *value == format!("{scheme}{host}{port}"))
    };
    let sent = request.headers();
    let values = move |name| sent.get_all(name).iter();
    let has_host = sent.contains_key(header::HOST);
    let is_for_us = has_host && values(header::HOST).all(|host| is_own("", host));
    if !is_for_us || !values(header::ORIGIN).all(|origin| is_own("http://", origin)) {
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

/// A second handle on a connection. The HTTP library stops watching one that has sent more than its request.
#[derive(Clone)]
struct Asker(Arc<io::Result<TcpStream>>);

impl Connected<IncomingStream<'_, TcpListener>> for Asker {
    fn connect_info(stream: IncomingStream<TcpListener>) -> Self {
        let socket = socket2::SockRef::from(stream.io()).try_clone();
        Self(Arc::new(socket.and_then(|socket| TcpStream::from_std(socket.into()))))
    }
}

impl Asker {
    async fn hangs_up(&self) {
        let Ok(stream) = &*self.0 else { return std::future::pending().await };
        while stream.ready(Interest::READABLE).await.is_ok_and(|ready| !ready.is_read_closed()) {
            time::sleep(WATCHING).await;
        }
    }
}

async fn ask(
    State(program): State<PathBuf>,
    ConnectInfo(asker): ConnectInfo<Asker>,
    body: Bytes,
) -> Response {
    let reply = tokio::select! {
        reply = worker::ask(program, &body) => reply,
        () = asker.hangs_up() => Ok(Reply::Refused("the connection has closed".to_owned())),
    };
    let headers = [(header::CONTENT_TYPE, "application/json")];
    let invalid = |error| json!({"status": Status::Invalid.name(), "error": format!("{error:#}")});
    let (code, record) = match reply {
        Ok(Reply::Records(records)) => return (headers, records).into_response(),
        Ok(Reply::Refused(cause)) => (StatusCode::BAD_REQUEST, json!({"error": cause})),
        Err(error) => (StatusCode::OK, invalid(error)),
    };
    (code, headers, format!("{record}\n")).into_response()
}
