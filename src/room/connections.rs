//! Accepts connections, and keeps their number bounded without ever shutting the class out.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use socket2::{Domain, SockRef, Socket, Type};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Notify;

use super::{limits, locked};

/// A whole school may connect in the same instant.
const BACKLOG: i32 = 1024;

/// One connection, as the routes know it.
pub(super) struct Line {
    pub(super) peer: IpAddr,
    /// The address of this computer that it came to.
    pub(super) local: IpAddr,
    worth: Mutex<Worth>,
    hang_up: Notify,
}

/// What would be lost with a connection.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Worth {
    Stranger,
    Device,
    Stream,
}

#[derive(Default)]
struct Lines {
    opened: u64,
    open: BTreeMap<u64, Arc<Line>>,
}

impl Line {
    pub(super) fn new(peer: IpAddr, local: IpAddr) -> Arc<Self> {
        let (peer, local) = (peer.to_canonical(), local.to_canonical());
        Arc::new(Self { peer, local, worth: Mutex::new(Worth::Stranger), hang_up: Notify::new() })
    }

    pub(super) fn set_worth(&self, worth: Worth) {
        *locked(&self.worth) = worth;
    }

    pub(super) fn hang_up(&self) {
        self.hang_up.notify_one();
    }

    fn worth(&self) -> Worth {
        *locked(&self.worth)
    }
}

impl Lines {
    fn add(&mut self, line: Arc<Line>, most: usize) -> u64 {
        if self.open.len() >= most
            && let Some(spare) = self.least_missed().and_then(|number| self.open.remove(&number))
        {
            spare.hang_up();
        }
        self.opened += 1;
        self.open.insert(self.opened, line);
        self.opened
    }

    /// The oldest and least used of the address that holds the most, and a stream last of all.
    fn least_missed(&self) -> Option<u64> {
        let mut held: HashMap<IpAddr, usize> = HashMap::new();
        self.open.values().for_each(|line| *held.entry(line.peer).or_default() += 1);
        let missed = |line: &Line| {
            (line.worth() == Worth::Stream, Reverse(held.get(&line.peer).copied()), line.worth())
        };
        self.open.iter().min_by_key(|(_, line)| missed(line)).map(|(number, _)| *number)
    }
}

pub(super) fn listen(address: SocketAddr) -> io::Result<std::net::TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    // Lets a restart take the same port at once. On Windows it would share a port that is in use.
    socket.set_reuse_address(cfg!(unix))?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    socket.set_nonblocking(true)?;
    Ok(socket.into())
}

pub(super) async fn serve(listener: TcpListener, routes: Router, on_line: impl Fn(&Line)) {
    let lines = Arc::new(Mutex::new(Lines::default()));
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Out of file handles, most likely. Some are free again soon.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        let Ok(local) = stream.local_addr() else { continue };
        let line = Line::new(peer.ip(), local.ip());
        on_line(&line);
        let number = locked(&lines).add(Arc::clone(&line), limits::CONNECTIONS);
        let (lines, routes) = (Arc::clone(&lines), routes.clone());
        tokio::spawn(async move {
            converse(stream, &line, routes).await;
            locked(&lines).open.remove(&number);
        });
        // Lets a connection that was hung up give its file handle back.
        tokio::task::yield_now().await;
    }
}

async fn converse(stream: TcpStream, line: &Arc<Line>, routes: Router) {
    let socket = SockRef::from(&stream);
    let _ = socket.set_tcp_nodelay(true);
    // Or Linux would count a phone that has left as connected for a quarter of an hour.
    #[cfg(target_os = "linux")]
    let _ = socket.set_tcp_user_timeout(Some(4 * limits::HEARTBEAT));
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(|mut request: hyper::Request<hyper::body::Incoming>| {
        request.extensions_mut().insert(Arc::clone(line));
        routes.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::HEAD_TIME)
        .max_header_size(limits::HEAD_BYTES)
        .max_buf_size(4 * limits::HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    tokio::select! {
        _ = connection => {}
        () = line.hang_up.notified() => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_room_drops_the_greediest_addresss_oldest_idle_connection_and_keeps_streams() {
        let mut lines = Lines::default();
        let mut add = |host: u8, worth| {
            let line = Line::new([192, 0, 2, host].into(), [192, 0, 2, 1].into());
            line.set_worth(worth);
            lines.add(line, 5)
        };
        let modest = add(7, Worth::Stranger);
        let (stream, device) = (add(9, Worth::Stream), add(9, Worth::Device));
        let flood: Vec<_> = (0..20).map(|_| add(9, Worth::Stranger)).collect();
        let kept: Vec<_> = lines.open.into_keys().collect();
        assert_eq!(kept, [modest, stream, device, flood[18], flood[19]]);
    }
}
