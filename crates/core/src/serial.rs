//! Serde for the types that have invariants. They are read through their checked constructors.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Maze, Order, Path, Size};

macro_rules! as_text {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(Error::custom)
            }
        }
    )*};
}

as_text!(Order, Path);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Maze")]
struct Rows {
    /// The rows cannot tell this if there are none.
    cols: usize,
    rows: Vec<String>,
}

impl Serialize for Maze {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rows = self.to_string().lines().map(String::from).collect();
        Rows {
            cols: self.size().cols,
            rows,
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Maze {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Rows { cols, rows } = Rows::deserialize(deserializer)?;
        let is_row = |row: &String| row.len() == cols && row.bytes().all(|it| b"01".contains(&it));
        if let Some(index) = rows.iter().position(|row| !is_row(row)) {
            return Err(Error::custom(format_args!(
                "row {} is not {cols} digits, each 0 or 1",
                index + 1
            )));
        }
        let size = Size::new(rows.len(), cols);
        Self::try_from_fn(size, |cell| rows[cell.row].as_bytes()[cell.col] == b'0')
            .map_err(Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json, to_value};

    use super::*;

    #[test]
    fn values_come_back() {
        let maze = Maze::from_fn(Size::new(2, 3), |cell| cell.col != cell.row);
        let value = (maze, Order::DLRU, "RD".parse::<Path>().unwrap());
        let written = json!([{"cols": 3, "rows": ["100", "010"]}, "DLRU", "RD"]);
        assert_eq!(to_value(&value).unwrap(), written);
        assert_eq!(value, from_value(written).unwrap());
        for empty in [Size::new(0, 3), Size::new(3, 0)].map(Maze::walled) {
            assert_eq!(empty, from_value(to_value(&empty).unwrap()).unwrap());
        }
    }

    #[test]
    fn broken_values_are_refused() {
        assert!(from_value::<Order>(json!("DDRU")).is_err());
        assert!(from_value::<Path>(json!("DX")).is_err());
        for (cols, rows) in [
            (2, json!(["00", "0"])),
            (2, json!(["02"])),
            (usize::MAX, json!([])),
        ] {
            assert!(from_value::<Maze>(json!({"cols": cols, "rows": rows})).is_err());
        }
    }
}
