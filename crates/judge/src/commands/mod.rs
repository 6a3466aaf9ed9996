//! A module for each command.

pub mod cases;
pub mod check;
pub mod count;
pub mod doctor;
pub mod export;
pub mod generate;
pub mod grade;
pub mod problems;
pub mod run;
pub mod show;
pub mod solve;
pub mod stress;
pub mod ui;
