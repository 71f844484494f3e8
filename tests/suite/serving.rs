//! `serve`, over real connections on the loopback interface.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::Child,
};

use serde_json::{Value, json};

use crate::support::{
    PUZZLE, shipped_path,
    tool::{command, pipe, run},
};

struct Server {
    child: Child,
    host: String,
}

impl Server {
    fn start() -> Self {
        let mut child = command(&["serve", "--port", "0", "--no-open"]).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let port = line.strip_prefix("http://127.0.0.1:").unwrap().strip_suffix("/\n").unwrap();
        Self { child, host: format!("127.0.0.1:{port}") }
    }

    fn send(&self, start: &str, headers: &str, body: &[u8]) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let length = body.len();
        write!(
            stream,
            "{start} HTTP/1.1\r\n{headers}Connection: close\r\nContent-Length: {length}\r\n\r\n"
        )
        .unwrap();
        // The server may refuse a body before all of it is sent.
        let _ = stream.write_all(body);
        stream
    }

    fn request(&self, start: &str, headers: &str, body: &[u8]) -> (u16, String) {
        let mut response = Vec::new();
        let _ = self.send(start, headers, body).read_to_end(&mut response);
        let response = String::from_utf8(response).unwrap();
        (response[9..12].parse().unwrap(), response.split_once("\r\n\r\n").unwrap().1.to_owned())
    }

    fn own(&self) -> String {
        format!("Host: {}\r\n", self.host)
    }

    fn ask(&self, body: impl ToString) -> (u16, String) {
        self.request("POST /ask", &self.own(), body.to_string().as_bytes())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[test]
fn a_question_gets_the_record_that_its_command_prints() {
    let server = Server::start();
    for topic in ["solve", "check", "count", "hint", "grade", "explain", "convert"] {
        let (status, body) = server.ask(json!({"question": topic, "input": PUZZLE, "timeout": 60}));
        let printed = pipe(PUZZLE, &[topic, "--format", "json"]).out;
        assert_eq!((status, body), (200, printed.replace("<stdin>", "<input>")));
    }
}

#[test]
fn any_answer_is_200_and_a_bad_question_is_400() {
    let server = Server::start();
    for (question, expected) in [
        (json!({"question": "solve", "input": shipped_path("classic")}), "invalid"),
        (json!({"question": "count", "input": ".".repeat(81), "timeout": 0}), "timeout"),
    ] {
        let (status, body) = server.ask(question);
        assert_eq!(
            (status, &serde_json::from_str::<Value>(&body).unwrap()["status"]),
            (200, &json!(expected))
        );
    }
    for body in [
        "",
        "{",
        "[]",
        r#"{"question": "decode"}"#,
        r#"{"question": "solve", "solver": "sh"}"#,
        r#"{"question": "check", "certificate": "proof"}"#,
        r#"{"question": "view", "path": "x"}"#,
        r#"{"question": "catalogue", "path": "x"}"#,
    ] {
        assert_eq!(server.ask(body).0, 400, "{body}");
    }
    assert_eq!(server.request("POST /ask", &server.own(), b"\xff").0, 400);
    assert_eq!(server.ask(" ".repeat((8 << 20) + 1)).0, 413);
}

#[test]
fn only_its_own_host_and_origin_are_served() {
    let server = Server::start();
    let (own, local) = (server.own(), server.host.replace("127.0.0.1", "localhost"));
    for (headers, expected) in [
        (format!("{own}Origin: http://{}\r\n", server.host), 200),
        (format!("Host: {local}\r\nOrigin: http://{local}\r\n"), 200),
        (format!("{own}Origin: http://example.com\r\n"), 403),
        (format!("{own}Origin: null\r\n"), 403),
        (format!("{own}Origin: http://127.0.0.1:1\r\n"), 403),
        (format!("Host: {}.example.com\r\n", server.host), 403),
        (format!("{own}Host: example.com\r\n"), 403),
        (String::new(), 403),
    ] {
        assert_eq!(server.request("GET /", &headers, b"").0, expected, "{headers}");
        assert_eq!(server.request("POST /ask", &headers, br#"{"question": "solve"}"#).0, expected);
    }
}

#[test]
fn it_serves_the_page_and_no_other_file() {
    let server = Server::start();
    let get = |path: &str| server.request(&format!("GET {path}"), &server.own(), b"");
    assert!(get("/").1.contains("main.js") && get("/main.js").1.contains("import"));
    for path in ["/Cargo.toml", "/../lib.rs", "/%2e%2e/lib.rs"] {
        assert_eq!(get(path).0, 404);
    }
    let port = server.host.rsplit(':').next().unwrap();
    run(&["serve", "--no-open", "--port", port]).fails_saying("cannot listen on port");
}

#[cfg(target_os = "linux")]
impl Server {
    /// Waits until it has so many processes at work, and returns their ids.
    fn comes_to_have(&self, count: usize) -> Vec<String> {
        let id = self.child.id();
        let look = |_| {
            std::thread::sleep(std::time::Duration::from_millis(50));
            let list = std::fs::read_to_string(format!("/proc/{id}/task/{id}/children")).unwrap();
            Some(Vec::from_iter(list.split_whitespace().map(str::to_owned)))
                .filter(|ids| ids.len() == count)
        };
        (0..600).find_map(look).unwrap_or_else(|| panic!("it never has {count} workers"))
    }

    fn start_endless_work(&self) -> TcpStream {
        let endless = json!({"question": "count", "input": ".".repeat(81), "limit": 1_u64 << 40});
        self.send("POST /ask", &self.own(), endless.to_string().as_bytes())
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_question_stops_when_its_asker_hangs_up() {
    let server = Server::start();
    for stray in ["", "\r\n"] {
        let mut asker = server.start_endless_work();
        asker.write_all(stray.as_bytes()).unwrap();
        server.comes_to_have(1);
        assert_eq!(server.ask(json!({"question": "check", "input": PUZZLE})).0, 200);
        asker.write_all(stray.as_bytes()).unwrap();
        drop(asker);
        server.comes_to_have(0);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_question_has_bounded_memory_and_its_end_is_not_the_servers() {
    use rustix::process::{Pid, Signal, kill_process};

    let server = Server::start();
    let mut asker = server.start_endless_work();
    let worker = server.comes_to_have(1).remove(0);
    let is_bounded = |_| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        let limits = std::fs::read_to_string(format!("/proc/{worker}/limits")).unwrap();
        limits.lines().any(|line| line.starts_with("Max data size") && line.contains("1610612736"))
    };
    assert!((0..600).any(is_bounded));
    kill_process(Pid::from_raw(worker.parse().unwrap()).unwrap(), Signal::KILL).unwrap();
    let mut reply = String::new();
    asker.read_to_string(&mut reply).unwrap();
    assert!(
        reply.contains(r#"{"status":"invalid","error":"this question was given up"#),
        "{reply}"
    );
    assert_eq!(server.ask(json!({"question": "check", "input": PUZZLE})).0, 200);
}
