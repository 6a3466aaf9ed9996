//! Grid problems in words, and mistakes in their files and inputs.

use std::ops::RangeInclusive;

use maze_contest::grid::{
    Amount, BadKey, BadKeyKind, Cases, Costs, Field, GridProblem, InputErrorKind, Moves, Next,
    OneOff, Places, Question, Slot, Symbol,
};
use maze_words::{all_of, any_of, say};

use super::Say;

/// What is asked, in at most 27 columns.
pub fn summary(problem: &GridProblem) -> String {
    let counts = problem
        .output
        .template
        .slots()
        .all(|it| matches!(it, Slot::Count | Slot::Case));
    let question = match problem.output.question {
        None => "nothing",
        Some(Question::Length) if problem.rules.costs != Costs::Unit => "cost",
        Some(Question::Length) => measure(problem),
        Some(Question::Regions) if !counts => "sizes",
        Some(question) => question.word(),
    };
    say!(grid_asks, question)
}

/// The input and its promises, a sentence at a time.
pub fn input(problem: &GridProblem) -> Vec<String> {
    [layout(problem), limits(problem), promises(problem)].concat()
}

/// The rules and the output, a sentence at a time; or nothing, if only a format is described.
pub fn output(problem: &GridProblem) -> Vec<String> {
    let sentences = |question| {
        [
            moves(problem),
            ends(problem),
            rules(problem),
            answer(problem, question),
        ]
    };
    problem
        .output
        .question
        .map_or_else(Vec::new, |it| sentences(it).concat())
}

fn layout(problem: &GridProblem) -> Vec<String> {
    let (format, rules, mut said) = (&problem.format, &problem.rules, Vec::new());
    if format.cases != Cases::One {
        let zeros = vec!["0"; format.numbers_in_first_line()].join(" ");
        said.push(say!(grid_cases, cases = format.cases.word(), zeros));
    }
    said.extend(format.lines.iter().filter_map(|fields| match fields[..] {
        [Field::Grid] if format.has(Field::Layers) => Some(say!(grid_block, field = "layers")),
        [field] if field.gives_cells() || field == Field::Queries => {
            Some(say!(grid_block, field = field.word()))
        }
        _ => {
            let items = fields
                .iter()
                .map(|field| say!(grid_field, field = field.word()));
            let fields = items.reduce(|list, item| say!(problem_fields_then, list, item))?;
            Some(say!(problem_line, fields))
        }
    }));
    if format.fields().any(Field::is_grid) {
        if !format.separator.is_empty() {
            let (separator, text) = gap(&format.separator);
            said.push(say!(grid_separator, separator, text));
        }
        let alphabet = rules.alphabet();
        let roles = match problem.has_question() {
            true => vec![
                ("open", &rules.open[..]),
                ("wall", &rules.wall),
                ("starts", rules.starts.symbols()),
                ("goals", rules.goals.symbols()),
            ],
            false => vec![("cells", &alphabet[..])],
        };
        for (role, symbols) in roles.into_iter().filter(|it| !it.1.is_empty()) {
            said.push(say!(grid_role, role, symbols = either(problem, symbols)));
        }
    } else if !format.fields().any(Field::gives_cells) {
        said.push(say!(grid_no_cells));
    }
    let positions = [
        Field::Start,
        Field::Goal,
        Field::Walls,
        Field::Floors,
        Field::Queries,
    ];
    if positions.iter().any(|&field| format.has(field)) {
        let axes = Vec::from_iter(format.axes().iter().map(|&it| ["layer", "row", "col"][it]));
        said.push(say!(
            grid_position,
            axes = axes.join("-"),
            first = format.count_from
        ));
    }
    said
}

fn limits(problem: &GridProblem) -> Vec<String> {
    let (limits, rules, mut said) = (&problem.limits, &problem.rules, Vec::new());
    if (2..GridProblem::MAX_CASES).contains(limits.cases.end()) {
        said.push(say!(grid_most_cases, most = limits.cases.end()));
    }
    for (field, allowed) in [
        (Field::Layers, &limits.layers),
        (Field::Rows, &limits.rows),
        (Field::Cols, &limits.cols),
        (Field::K, &limits.k),
        (Field::QueryCount, &limits.queries),
    ] {
        if problem.format.has(field) || matches!(field, Field::Rows | Field::Cols) {
            said.push(say!(
                grid_limit,
                field = field.word(),
                range = range(allowed)
            ));
        }
    }
    for count in &limits.counts {
        let of = match &count.symbols {
            symbols if *symbols == rules.wall => "walls",
            symbols if *symbols == rules.floors() => "floors",
            _ => "symbols",
        };
        let (symbols, least) = (either(problem, &count.symbols), *count.allowed.start());
        said.push(match *count.allowed.end() >= problem.max_size().area() {
            true if least == 0 => say!(grid_any_count, symbols),
            true => say!(grid_count, of, symbols, range = say!(grid_at_least, least)),
            false => say!(grid_count, of, symbols, range = range(&count.allowed)),
        });
    }
    said
}

fn promises(problem: &GridProblem) -> Vec<String> {
    let (limits, rules, mut said) = (&problem.limits, &problem.rules, Vec::new());
    let has_walls = has_walls(problem);
    for (end, is_given, on) in [
        ("start", problem.has_given_start(), &limits.start_on),
        ("goal", problem.has_given_goal(), &limits.goal_on),
    ] {
        let holds = match on {
            on if *on == rules.floors() => "floor",
            on if *on == rules.alphabet() => "anything",
            _ => "symbols",
        };
        if is_given && (has_walls || holds == "symbols") {
            said.push(say!(
                grid_end_holds,
                end,
                holds,
                symbols = either(problem, on)
            ));
        }
    }
    said.extend((limits.border.iter()).map(|on| say!(grid_border, symbols = either(problem, on))));
    said.extend(
        limits
            .largest_region
            .map(|most| say!(grid_largest_region, most)),
    );
    said.extend(limits.distinct_ends.then(|| say!(problem_distinct_ends)));
    said.extend((limits.one_unreached_region).then(|| say!(grid_one_unreached_region)));
    said.extend(problem.promises_path().then(|| match problem.has_goal() {
        true => say!(problem_always_path),
        false => say!(grid_all_reached),
    }));
    said
}

fn moves(problem: &GridProblem) -> Vec<String> {
    let (rules, has_layers) = (&problem.rules, problem.format.has(Field::Layers));
    let moves = match rules.moves {
        Moves::Four => "four",
        Moves::Six => "six",
        Moves::Eight => "eight",
        Moves::Knight => "knight",
        Moves::Listed(_) if has_layers => "layered",
        Moves::Listed(_) => "listed",
    };
    let steps = rules.moves.list().into_iter();
    let listed = any_of(steps.map(|step| format!("{:?}", &step[usize::from(!has_layers)..])));
    let walls = has_walls(problem) && rules.breaks.is_none();
    vec![say!(grid_moves, moves, listed), say!(grid_lands, walls)]
}

fn ends(problem: &GridProblem) -> Vec<String> {
    let kind = |places: &Places, field| match places {
        Places::Given if !problem.format.has(field) => Some("corner"),
        Places::Edge => Some("edge"),
        Places::Outside => Some("outside"),
        _ => (!problem.is_one_cell(places)).then_some("several"),
    };
    let starts = kind(&problem.rules.starts, Field::Start).filter(|_| problem.has_start());
    let goals = kind(&problem.rules.goals, Field::Goal).filter(|_| problem.has_goal());
    let starts = starts.map(|places| say!(grid_starts, places));
    Vec::from_iter(
        starts
            .into_iter()
            .chain(goals.map(|places| say!(grid_goals, places))),
    )
}

fn rules(problem: &GridProblem) -> Vec<String> {
    let (rules, mut said) = (&problem.rules, Vec::new());
    let either = |symbols: &[Symbol]| either(problem, symbols);
    let amount = |amount| match amount {
        Amount::Fixed(number) => number.to_string(),
        Amount::K => Field::K.word().into(),
    };
    if let Costs::Listed(costs) = &rules.costs {
        let is_digit =
            |&(symbol, cost): &(Symbol, u8)| char::from(symbol).to_digit(10) == Some(cost.into());
        let mut digits = rules.floors().into_iter().filter(u8::is_ascii_digit);
        if costs.iter().all(is_digit) && digits.all(|it| is_digit(&(it, rules.costs.of(it)))) {
            said.push(say!(grid_cost_digits));
        } else {
            said.extend(
                (costs.iter())
                    .map(|&(symbol, cost)| say!(grid_cost, symbols = either(&[symbol]), cost)),
            );
        }
        said.extend((costs.len() < rules.alphabet().len()).then(|| say!(grid_cost_rest)));
    }
    said.extend(
        rules
            .breaks
            .map(|most| say!(grid_breaks, most = amount(most))),
    );
    if !rules.keys.is_empty() {
        let [keys, doors] =
            [&rules.keys, &rules.doors].map(|it| all_of(quoted(&problem.texts(it))));
        said.push(say!(grid_keys, keys, doors));
    }
    if !rules.portals.is_empty() {
        said.push(say!(grid_portals, symbols = either(&rules.portals)));
    }
    if !rules.hazard.is_empty() {
        said.push(say!(grid_hazard, symbols = either(&rules.hazard)));
    }
    match &rules.next {
        Next::Any => {}
        Next::Same => said.push(say!(grid_next, next = "same")),
        Next::Different => said.push(say!(grid_next, next = "different")),
        Next::Listed(next) => {
            said.extend(
                next.iter()
                    .map(|(from, to)| match (either(&[*from]), &to[..]) {
                        (from, []) => say!(grid_next_none, from),
                        (from, to) => say!(grid_next_listed, from, symbols = either(to)),
                    }),
            )
        }
    }
    said.extend(
        rules
            .within
            .map(|most| say!(grid_within, most = amount(most))),
    );
    said.extend((problem.output.question == Some(Question::Regions)).then(|| say!(grid_region)));
    said.extend(
        rules
            .one_off
            .map(|rule| say!(grid_one_off, rule = rule.word())),
    );
    said
}

fn answer(problem: &GridProblem, question: Question) -> Vec<String> {
    let (format, output, mut said) = (&problem.format, &problem.output, Vec::new());
    if matches!(question, Question::Distances | Question::Farthest)
        || problem.rules.within.is_some()
    {
        said.push(say!(grid_distance, measure = measure(problem)));
    }
    let each = match format.cases {
        _ if format.has(Field::Queries) => "query",
        Cases::One => "once",
        _ => "case",
    };
    let lines = Vec::from_iter(output.template.as_str().lines());
    let (count, if_path) = (lines.len(), question == Question::Reachable);
    let lines = quoted(&lines)
        .reduce(|list, item| say!(list_more, list, item))
        .unwrap_or_default();
    said.push(say!(grid_print, each, count, lines, if_path));
    said.extend(
        output
            .template
            .slots()
            .map(|slot| meaning(problem, question, slot)),
    );
    if question == Question::Paint {
        for (reached, symbol) in [
            (true, output.paint.reached),
            (false, output.paint.unreached),
        ] {
            said.extend(
                symbol.map(|it| say!(grid_paint, reached, symbol = either(problem, &[it]))),
            );
        }
    }
    match &output.cell {
        _ if !question.shows_path() => {}
        None => said.push(say!(grid_letters)),
        Some(cell) => {
            let (gap, separator) = gap(&output.cell_separator);
            said.push(say!(
                problem_path_as_cells,
                cell = cell.as_str(),
                gap,
                separator
            ));
            said.push(say!(problem_count_from, first = format.count_from));
        }
    }
    let can_fail =
        question.has_goal() || matches!(question, Question::Distances | Question::Farthest);
    let no_path = problem.no_path().filter(|_| can_fail);
    said.extend(no_path.map(|answer| say!(grid_if_no_path, question = question.word(), answer)));
    said
}

fn meaning(problem: &GridProblem, question: Question, slot: Slot) -> String {
    let meaning = match (slot, question) {
        (Slot::Path, Question::SmallestPath) => {
            let order = problem
                .output
                .order
                .moves()
                .map(|it| it.to_string())
                .join("<");
            return say!(problem_slot_smallest_path, slot = slot.name(), order);
        }
        (Slot::Case, _) => "case",
        (Slot::Sizes, _) => "sizes",
        (Slot::Largest, _) => "largest",
        (Slot::Length, Question::AnyWalk) if problem.output.counts_start => "walk-cells",
        (Slot::Length, Question::AnyWalk) => "walk-moves",
        (Slot::Length, _) if question.has_goal() => measure(problem),
        _ if problem.format.has(Field::Queries) => "queried",
        _ => question.word(),
    };
    say!(grid_slot, slot = slot.name(), meaning)
}

/// What a length counts.
fn measure(problem: &GridProblem) -> &'static str {
    match (&problem.rules.costs, problem.output.counts_start) {
        _ if problem.rules.one_off == Some(OneOff::Turns) => "turns",
        (Costs::Unit, false) => "moves",
        (Costs::Unit, true) => "cells",
        (_, false) => "cost",
        (_, true) => "cost-with-start",
    }
}

fn has_walls(problem: &GridProblem) -> bool {
    !problem.rules.wall.is_empty() && problem.format.fields().any(Field::gives_cells)
}

/// The variant that the catalogue has for `separator`, and its text.
fn gap(separator: &str) -> (&'static str, String) {
    let variant = match separator {
        " " => "space",
        "\t" => "tab",
        "\n" => "line-break",
        "" => "nothing",
        _ => "text",
    };
    (variant, separator.escape_debug().to_string())
}

fn range(allowed: &RangeInclusive<usize>) -> String {
    let (least, most) = (allowed.start(), allowed.end());
    say!(grid_range, fixed = least == most, least, most)
}

fn quoted(texts: &[impl AsRef<str>]) -> impl Iterator<Item = String> {
    texts.iter().map(|text| format!("`{}`", text.as_ref()))
}

fn either(problem: &GridProblem, symbols: &[Symbol]) -> String {
    any_of(quoted(&problem.texts(symbols)))
}

impl Say for BadKey {
    fn say(&self) -> String {
        use BadKeyKind::*;
        let key = &self.key;
        match &self.kind {
            Unknown(nearest) => say!(grid_key_unknown, key, nearest),
            Expected(wanted) => say!(grid_key_expected, key, wanted = format!("{wanted:?}")),
            OutOfRange(it) => say!(
                grid_key_out_of_range,
                key,
                least = it.start(),
                most = it.end()
            ),
            UnknownWord(word, words) => say!(
                grid_key_unknown_word,
                key,
                word,
                words = any_of(quoted(words))
            ),
            TwoRoles(symbol, other) => say!(grid_key_two_roles, key, symbol, other),
            UnknownSymbol(symbol) => say!(grid_key_unknown_symbol, key, symbol),
            NeedsKey(other) => say!(grid_key_needs_key, key, other),
            NeedsField(field) => say!(grid_key_needs_field, key, field = field.word()),
            FieldsClash(first, second) => say!(
                grid_key_fields_clash,
                first = first.word(),
                second = second.word()
            ),
            SharesLine(field) => say!(grid_key_shares_line, field = field.word()),
            Clashes(other) => say!(grid_key_clashes, key, other),
            PathNotWritable => say!(grid_key_path_not_writable),
            NotReversible => say!(grid_key_not_reversible),
            OnlyForMazes => say!(grid_key_only_for_mazes, key),
            ForeignSlot(slots) => say!(
                grid_key_foreign_slot,
                key,
                slots = any_of(slots.iter().map(|it| it.name()))
            ),
            MissingSlot(slot) => say!(conflict_missing_slot, slot = slot.name()),
            TooManyCells(most) => say!(conflict_too_many_cells, most),
            TooManyStates(most) => say!(grid_key_too_many_states, most),
        }
    }
}

impl Say for InputErrorKind {
    fn say(&self) -> String {
        use InputErrorKind::*;
        let either = |symbols: &[String]| any_of(quoted(symbols));
        match self {
            ExpectedNumber {
                field,
                allowed,
                found,
            } => say!(
                grid_input_expected_number,
                field = say!(grid_field, field = field.map_or("cases", Field::word)),
                range = range(allowed),
                ended = found.is_none(),
                found = format!("`{}`", found.as_deref().unwrap_or_default()),
            ),
            ExpectedEnd(found) => say!(layout_expected_end, found = format!("`{found}`")),
            MissingZeros => say!(grid_input_missing_zeros),
            MissingRow(row) => say!(grid_input_missing_row, row),
            WrongCellCount { found, wanted } => say!(grid_input_wrong_cell_count, found, wanted),
            NotASymbol { found, symbols } => {
                say!(grid_input_not_a_symbol, found, symbols = either(symbols))
            }
            ListedTwice => say!(grid_input_listed_twice),
            TooManyCases(most) => say!(grid_input_too_many_cases, most),
            TooManyCells(most) => say!(grid_input_too_many_cells, most),
            WrongCount {
                symbols,
                found,
                allowed,
            } => say!(
                grid_input_wrong_count,
                symbols = either(symbols),
                found,
                range = range(allowed)
            ),
            UnpairedPortal(symbol) => say!(grid_input_unpaired_portal, symbol),
            WrongSymbol { cell, symbols } => {
                say!(grid_input_wrong_symbol, cell, symbols = either(symbols))
            }
            SameEnds => say!(grid_input_same_ends),
            NoPath => say!(grid_input_no_path),
            RegionTooLarge { found, most } => say!(grid_input_region_too_large, found, most),
            UnreachedRegions(found) => say!(grid_input_unreached_regions, found),
        }
    }
}

#[cfg(test)]
mod tests {
    use maze_contest::grid::BUILTINS;

    use super::*;

    fn open(file: &str) -> Result<GridProblem, BadKey> {
        let mut keys: toml::Table = file.parse().unwrap();
        keys.retain(|key, _| !["title", "statement", "time-limit", "memory-limit"].contains(&key));
        GridProblem::from_keys(&keys)
    }

    #[test]
    fn statements() {
        let statement = |&(id, file): &(&str, &str)| {
            let problem = open(file).unwrap();
            assert!(summary(&problem).len() <= 27);
            let heading = format!("{id}: {}", summary(&problem));
            [vec![heading], input(&problem), output(&problem)]
                .concat()
                .join("\n  ")
        };
        insta::assert_snapshot!(Vec::from_iter(BUILTINS.iter().map(statement)).join("\n"));
    }

    #[test]
    fn mistakes() {
        let files = [
            "move = 'eight'",
            "costs = 3",
            "layers = 3",
            "starts = '1'",
            "cases = 'many'",
            "moves = 'eight'\nquestion = 'any-path'",
            "question = 'regions'\noutput = '{length}'",
        ];
        let problem = open("marks = 'SG'\nquestion = 'length'").unwrap();
        let inputs = ["0 1", "1 2\nS", "1 2\nS?", "1 2\nSS", "1 3\nS1G"];
        let files = files.map(|file| open(file).unwrap_err().say());
        let inputs = inputs.map(|text| problem.read(text).unwrap_err().kind.say());
        insta::assert_snapshot!([&files[..], &inputs].concat().join("\n"));
    }
}
