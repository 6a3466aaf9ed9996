//! The local page: `server` guards and carries requests, `routes` answers them, and `jobs` judges
//! programs meanwhile.

mod class;
mod jobs;
mod paste;
mod routes;
mod server;

pub use server::Server;
