//! The judge's messages, from a [Fluent](https://projectfluent.org) catalogue for each language.
//!
//! Only the crates that show results use this one. Those that decide them return typed values.

mod catalogue;
mod figure;
mod language;
mod list;

pub use catalogue::{Message, by_id};
pub use figure::Figure;
pub use language::Language;
pub use list::{all_of, any_of};

/// A message of the catalogue, with its variables filled in.
///
/// The name is the message's id, with `_` for `-`. A variable is given as `name = value`, or as
/// `name` alone where a local has that name. A wrong id or set of variables does not compile.
///
/// ```
/// use maze_words::say;
///
/// let encoding = "GBK";
/// assert!(say!(not_text, encoding).contains("not valid GBK"));
/// ```
#[macro_export]
macro_rules! say {
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::say(&$crate::messages::$id {
            $($name: &$crate::say!(@value $name $($value)?),)*
        })
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

#[doc(hidden)]
#[allow(non_camel_case_types, missing_docs)]
pub mod messages {
    use crate::{Figure, Message};

    macro_rules! message {
        ($id:literal $name:ident) => {
            pub struct $name {}

            impl Message for $name {
                const ID: &'static str = $id;
            }
        };
        ($id:literal $name:ident $($variable:ident)+) => {
            pub struct $name<'a> {
                $(pub $variable: &'a dyn Figure,)+
            }

            impl Message for $name<'_> {
                const ID: &'static str = $id;

                fn variables(&self) -> Vec<(&'static str, &dyn Figure)> {
                    vec![$((stringify!($variable), self.$variable)),+]
                }
            }
        };
    }

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}
