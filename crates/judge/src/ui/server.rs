//! HTTP on loopback, for the one who holds the token.
//!
//! Any site that the user visits can send requests here, and any other user of the machine. Neither
//! knows the token. `Host` defeats a site that points its own name at this address.

use std::{
    convert::Infallible,
    io,
    net::{Ipv4Addr, TcpListener},
    sync::Arc,
    time::Duration,
};

use http_body_util::{BodyExt, Full, Limited};
use hyper::{
    Request, Response, StatusCode,
    body::{Bytes, Incoming},
    header::{self, HeaderValue},
    server::conn::http1,
    service::service_fn,
};
use hyper_util::rt::{TokioIo, TokioTimer};
use maze_runner::Scratch;
use maze_words::Language;
use tokio::{runtime, sync::Semaphore, task, time};

use super::routes::{App, CLASS_ROUTE, Fields, Reply};

const MOST_CONNECTIONS: usize = 64;
/// The requests that are worked on at once.
const WORKERS: usize = 4;
/// Room for a source of 1 MiB, or a maze of 2000×2000, once it is escaped.
const LARGEST_BODY: usize = 8 << 20;
const LARGEST_CLASS: usize = 256 << 20;
const SLOWEST_BODY: Duration = Duration::from_secs(30);

pub struct Server {
    listener: TcpListener,
    site: Arc<Site>,
}

struct Site {
    port: u16,
    token: String,
    app: App,
}

fn secret() -> io::Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|it| io::Error::other(it.to_string()))?;
    Ok(format!("{:032x}", u128::from_ne_bytes(bytes)))
}

impl Server {
    /// Port 0 stands for any that is free.
    pub fn bind(port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        listener.set_nonblocking(true)?;
        let site = Site {
            port: listener.local_addr()?.port(),
            token: secret()?,
            app: App::new(secret()?, Scratch::new().map_err(io::Error::other)?),
        };
        let site = site.into();
        Ok(Self { listener, site })
    }

    pub fn address(&self) -> String {
        format!(
            "http://127.0.0.1:{}/?token={}",
            self.site.port, self.site.token
        )
    }

    pub fn run(self) -> io::Result<Infallible> {
        let mut builder = runtime::Builder::new_current_thread();
        let runtime = builder.enable_all().max_blocking_threads(WORKERS).build()?;
        runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            let places = Arc::new(Semaphore::new(MOST_CONNECTIONS));
            loop {
                let place = places.clone().acquire_owned().await;
                // A client may be gone before it is accepted.
                let Ok((stream, _)) = listener.accept().await else {
                    continue;
                };
                let site = self.site.clone();
                tokio::spawn(async move {
                    let service = service_fn(|request| respond(site.clone(), request));
                    let mut http = http1::Builder::new();
                    http.timer(TokioTimer::new()).keep_alive(false);
                    http.serve_connection(TokioIo::new(stream), service)
                        .await
                        .ok();
                    drop(place);
                });
            }
        })
    }
}

impl Site {
    fn admits(&self, request: &Request<Incoming>, query: &Fields) -> bool {
        let value = |name| request.headers().get(name).map(HeaderValue::as_bytes);
        let is_ours = |name: &str| {
            // Browsers leave the usual port out.
            let host = if self.port == 80 {
                name.into()
            } else {
                format!("{name}:{}", self.port)
            };
            value(header::HOST) == Some(host.as_bytes())
                && value(header::ORIGIN).is_none_or(|it| it == format!("http://{host}").as_bytes())
        };
        // Every byte is compared, so that the time taken tells nothing.
        let (given, token) = (query.get("token").as_bytes(), self.token.as_bytes());
        let difference = given.iter().zip(token).fold(0, |all, (a, b)| all | (a ^ b));
        ["127.0.0.1", "localhost"].into_iter().any(is_ours)
            && given.len() == token.len()
            && difference == 0
    }
}

async fn respond(
    site: Arc<Site>,
    request: Request<Incoming>,
) -> Result<Response<Full<Bytes>>, hyper::http::Error> {
    let reply = answer(site.clone(), request).await;
    // The lesson's scripts are inline, and it is kept apart from the page in an origin of its own.
    let scripts = match reply.is_sandboxed {
        true => "script-src 'unsafe-inline'; sandbox allow-scripts".into(),
        false => format!(
            "script-src 'nonce-{}'; connect-src 'self'; form-action 'self'",
            site.app.nonce
        ),
    };
    let policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; frame-ancestors 'none'";
    Response::builder()
        .status(reply.status)
        .header(header::CONTENT_TYPE, reply.kind)
        .header(
            header::CONTENT_SECURITY_POLICY,
            format!("{policy}; {scripts}"),
        )
        .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff")
        .header(header::REFERRER_POLICY, "same-origin")
        .header(header::CACHE_CONTROL, "no-store")
        .body(reply.body.into())
}

async fn answer(site: Arc<Site>, request: Request<Incoming>) -> Reply {
    let query = Fields::parse(request.uri().query().unwrap_or_default().as_bytes());
    let language = Language::of_tag(query.get("lang")).unwrap_or_else(Language::current);
    if !site.admits(&request, &query) {
        return language.during(Reply::forbidden);
    }
    let (head, body) = request.into_parts();
    let limit = if head.uri.path() == CLASS_ROUTE {
        LARGEST_CLASS
    } else {
        LARGEST_BODY
    };
    let Ok(Ok(body)) = time::timeout(SLOWEST_BODY, Limited::new(body, limit).collect()).await
    else {
        return language.during(|| Reply::too_large(limit));
    };
    let work = move || {
        language.during(|| {
            site.app
                .route(&head.method, head.uri.path(), &query, &body.to_bytes())
        })
    };
    let reply = task::spawn_blocking(work).await;
    reply.unwrap_or_else(|error| Reply::text(StatusCode::INTERNAL_SERVER_ERROR, error.to_string()))
}
