//! Whether the parts of a grid problem fit one another.

use super::{
    board::Symbol,
    description::{
        Amount, Cases, Costs, Description, Field, Moves, Next, OneOff, Paint, Places, Question,
    },
    error::{BadKey, BadKeyKind as Kind, Wanted},
    template::{Slot, Template},
    terrain::pad,
};

const MAX_CELLS: usize = 1 << 24;
const MAX_STATES: usize = 1 << 25;

type Outcome = Result<(), BadKey>;

fn require(holds: bool, key: &str, otherwise: Kind) -> Outcome {
    holds.then_some(()).ok_or_else(|| otherwise.at(key))
}

pub(super) fn check(problem: &Description) -> Outcome {
    fields(problem)?;
    symbols(problem)?;
    sizes(problem)?;
    rules(problem)?;
    regions(problem)?;
    let Some(question) = problem.output.question else {
        return Ok(());
    };
    rules_suit(problem, question)?;
    templates(problem, question)
}

fn fields(problem: &Description) -> Outcome {
    use Field::*;
    let (format, limits) = (&problem.format, &problem.limits);
    let fields = Vec::from_iter(format.fields());
    let is_fixed = [&limits.rows, &limits.cols]
        .iter()
        .all(|it| it.start() == it.end());
    let is_rest = format.cases == Cases::One && fields.last() == Some(&Grid) && !format.has(Layers);
    let needs = |field| Kind::NeedsField(field);
    require(!fields.is_empty(), "input", needs(Grid))?;
    require(
        format.has(Rows) || format.has(Side) || is_fixed || is_rest,
        "input",
        needs(Rows),
    )?;
    for (index, &field) in fields.iter().enumerate() {
        for &earlier in &fields[..index] {
            let clash = earlier == field
                || (earlier.gives_cells() && field.gives_cells())
                || matches!((earlier, field), (Side, Rows | Cols) | (Rows | Cols, Side));
            require(!clash, "input", Kind::FieldsClash(earlier, field))?;
            let needs_size = earlier.gives_cells() || earlier == Queries;
            require(!(needs_size && field.is_size()), "input", needs(field))?;
        }
    }
    for (first, second) in [
        (WallCount, Walls),
        (FloorCount, Floors),
        (QueryCount, Queries),
    ] {
        let mut before = format.fields().take_while(|&field| field != second);
        require(
            !format.has(second) || before.any(|it| it == first),
            "input",
            needs(first),
        )?;
        require(
            !format.has(first) || format.has(second),
            "input",
            needs(second),
        )?;
    }
    require(!format.has(Rows) || format.has(Cols), "input", needs(Cols))?;
    require(!format.has(Cols) || format.has(Rows), "input", needs(Rows))?;
    for line in format.lines.iter().filter(|line| line.len() > 1) {
        if let Some(&field) = line.iter().find(|&&it| it.gives_cells() || it == Queries) {
            return Err(Kind::SharesLine(field).at("input"));
        }
    }
    let begins_with_size = format.lines[0].first().is_some_and(|field| field.is_size());
    let can_end = format.cases != Cases::UntilZeros || begins_with_size;
    require(can_end, "cases", Kind::Expected(Wanted::SizeFirst))
}

fn symbols(problem: &Description) -> Outcome {
    let Description {
        format,
        limits,
        rules,
        ..
    } = problem;
    let has_grid = format.fields().any(Field::is_grid);
    let mut seen: Vec<(Symbol, &str)> = Vec::new();
    for (key, symbols) in rules.roles() {
        let needs_grid = symbols.len() > usize::from(matches!(key, "open" | "wall"));
        require(has_grid || !needs_grid, key, Kind::NeedsField(Field::Grid))?;
        for symbol in symbols {
            if let Some(&(_, other)) = seen.iter().find(|it| it.0 == *symbol) {
                return Err(Kind::TwoRoles(format.text(symbol).into(), other).at(key));
            }
            seen.push((*symbol, key));
        }
    }
    require(
        !rules.open.is_empty(),
        "open",
        Kind::Expected(Wanted::Symbols),
    )?;
    let needs_wall = format.has(Field::Walls) || format.has(Field::Floors);
    require(
        !needs_wall || !rules.wall.is_empty(),
        "input",
        Kind::NeedsKey("wall"),
    )?;

    let mut used = vec![
        ("start-on", limits.start_on.clone()),
        ("goal-on", limits.goal_on.clone()),
    ];
    used.extend(limits.border.clone().map(|symbols| ("border", symbols)));
    used.extend(
        limits
            .counts
            .iter()
            .map(|it| ("counts", it.symbols.clone())),
    );
    if let Costs::Listed(costs) = &rules.costs {
        used.push(("costs", costs.iter().map(|it| it.0).collect()));
    }
    if let Next::Listed(next) = &rules.next {
        used.extend(
            next.iter()
                .map(|(from, to)| ("next", [&[*from], &to[..]].concat())),
        );
    }
    if rules.one_off == Some(OneOff::Shield) {
        used.push(("one-off", b"X%".into()));
    }
    let alphabet = rules.alphabet();
    for (key, symbols) in used {
        require(!symbols.is_empty(), key, Kind::Expected(Wanted::Symbols))?;
        if let Some(symbol) = symbols.iter().find(|it| !alphabet.contains(it)) {
            return Err(Kind::UnknownSymbol(format.text(symbol).into()).at(key));
        }
    }

    let in_symbol = |c: char| alphabet.iter().any(|it| format.text(it).contains(c));
    let is_plain = |c: char| (c.is_ascii_punctuation() || " \t".contains(c)) && !in_symbol(c);
    let lengths = usize::from(!format.long_symbols.is_empty())..=4;
    let parts = lengths.contains(&format.separator.len()) && format.separator.chars().all(is_plain);
    require(parts, "separator", Kind::Expected(Wanted::Separator))
}

fn sizes(problem: &Description) -> Outcome {
    let Description {
        format,
        limits,
        rules,
        ..
    } = problem;
    let cells = problem.max_shape().volume();
    require(cells <= MAX_CELLS, "rows", Kind::TooManyCells(MAX_CELLS))?;
    let is_square = !format.has(Field::Side) || limits.rows == limits.cols;
    require(is_square, "cols", Kind::Clashes("rows"))?;
    let fit = limits
        .counts
        .iter()
        .all(|count| *count.allowed.start() <= cells);
    require(fit, "rows", Kind::Clashes("counts"))?;
    let spots = pad(problem.max_shape(), &rules.moves.list()).1.volume();
    let memories = rules
        .states(*limits.k.end())
        .min(MAX_STATES)
        .next_power_of_two();
    let states = spots.saturating_mul(memories);
    require(
        states <= MAX_STATES,
        "rows",
        Kind::TooManyStates(MAX_STATES),
    )
}

fn rules(problem: &Description) -> Outcome {
    let Description {
        format,
        limits,
        rules,
        ..
    } = problem;
    let uses_k = [
        ("breaks", rules.breaks == Some(Amount::K)),
        ("within", rules.within == Some(Amount::K)),
        (
            "one-off",
            matches!(rules.one_off, Some(OneOff::Shield | OneOff::Runs)),
        ),
    ];
    for (key, uses_k) in uses_k {
        require(
            !uses_k || format.has(Field::K),
            key,
            Kind::NeedsField(Field::K),
        )?;
    }
    let has_runs = rules.one_off != Some(OneOff::Runs) || *limits.k.start() > 0;
    require(has_runs, "k", Kind::Clashes("one-off"))?;
    require(
        rules.keys.len() == rules.doors.len(),
        "doors",
        Kind::Expected(Wanted::Doors),
    )?;
    require(
        rules.starts != Places::Outside,
        "starts",
        Kind::Expected(Wanted::Symbols),
    )?;
    for (key, places, field) in [
        ("starts", &rules.starts, Field::Start),
        ("goals", &rules.goals, Field::Goal),
    ] {
        require(
            *places == Places::Given || !format.has(field),
            key,
            Kind::Clashes("input"),
        )?;
    }
    let stays_flat = rules.moves.list().iter().all(|step| step[0] == 0);
    require(
        stays_flat || format.has(Field::Layers),
        "moves",
        Kind::NeedsField(Field::Layers),
    )?;
    // A hazard races the walker on equal terms, and a one-off knows no other rule.
    match rules.extras()[..] {
        [other, .., alone @ ("hazard" | "one-off")] => Err(Kind::Clashes(other).at(alone)),
        _ => Ok(()),
    }
}

fn regions(problem: &Description) -> Outcome {
    let Description { limits, rules, .. } = problem;
    if (problem.output.question.is_some() && !problem.has_start())
        || limits.largest_region.is_some()
        || limits.one_unreached_region
    {
        let (moves, symbols) = (rules.moves.list(), rules.floors());
        let is_mutual = |&a| {
            symbols
                .iter()
                .all(|&b| rules.next.allows(a, b) == rules.next.allows(b, a))
        };
        let is_reversible = moves.iter().all(|step| moves.contains(&step.map(|by| -by)))
            && symbols.iter().all(is_mutual)
            && rules.within.is_none()
            && (matches!(rules.extras()[..], [] | ["next"])
                || rules.one_off == Some(OneOff::Sinking));
        require(is_reversible, "question", Kind::NotReversible)?;
    }
    Ok(())
}

fn rules_suit(problem: &Description, question: Question) -> Outcome {
    let Description {
        format,
        limits,
        rules,
        output,
    } = problem;
    let extras = rules.extras();
    let asked = || Kind::Clashes("question");
    if question.shows_path() {
        let is_writable = rules.moves == Moves::Four
            && !format.has(Field::Layers)
            && problem.is_one_cell(&rules.starts)
            && rules.goals != Places::Outside
            && matches!(extras[..], [] | ["hazard"]);
        require(is_writable, "question", Kind::PathNotWritable)?;
    }
    let suits = match rules.one_off {
        Some(OneOff::Sinking) => question == Question::Regions,
        Some(OneOff::Turns) => !output.counts_start && rules.goals != Places::Outside,
        _ => true,
    };
    require(suits, "one-off", asked())?;
    let starts_differ = rules.starts == Places::Edge || rules.starts.symbols().len() > 1;
    let has_one_start_cost = !(output.counts_start && starts_differ) || rules.costs == Costs::Unit;
    require(has_one_start_cost, "length-in", Kind::Clashes("starts"))?;
    require(
        !format.has(Field::Queries) || question == Question::Reached,
        "input",
        asked(),
    )?;
    require(
        !limits.one_unreached_region || problem.has_start(),
        "promises",
        asked(),
    )?;
    let has_paint = output.paint != Paint::default();
    require(
        has_paint || question != Question::Paint,
        "question",
        Kind::NeedsKey("paint"),
    )?;
    let can_deny = output.no_path.is_some() || question != Question::Reachable;
    require(can_deny, "question", Kind::NeedsKey("no-path"))?;
    let corners = [
        (problem.has_given_start(), Field::Start, &limits.start_on),
        (problem.has_given_goal(), Field::Goal, &limits.goal_on),
    ];
    let fits_border = |on: &Vec<Symbol>| {
        limits
            .border
            .iter()
            .all(|it| on.iter().any(|s| it.contains(s)))
    };
    for (is_used, field, on) in corners {
        require(
            !is_used || format.has(field) || fits_border(on),
            "input",
            Kind::NeedsField(field),
        )?;
    }
    Ok(())
}

fn templates(problem: &Description, question: Question) -> Outcome {
    let output = &problem.output;
    let only = |key, template: &Template, slots: &[Slot]| {
        let is_clean = |(text, slot): (&str, Option<Slot>)| {
            !text.contains('{') && slot.is_none_or(|slot| slots.contains(&slot))
        };
        require(
            template.pieces().all(is_clean),
            key,
            Kind::ForeignSlot(slots.into()),
        )
    };
    only(
        "output",
        &output.template,
        &[question.slots(), &[Slot::Case]].concat(),
    )?;
    if let Some(&main) = question.slots().first() {
        let tells = |slot| slot == main || (question == Question::Regions && slot != Slot::Case);
        require(
            output.template.slots().any(tells),
            "output",
            Kind::MissingSlot(main),
        )?;
    }
    if let Some(no_path) = &output.no_path {
        require(
            *no_path != output.template,
            "no-path",
            Kind::Clashes("output"),
        )?;
        only("no-path", no_path, &[Slot::Case])?;
    }
    let Some(cell) = output.cell.as_ref().filter(|_| question.shows_path()) else {
        return Ok(());
    };
    only("cell", cell, &[Slot::Row, Slot::Col])?;
    let two_cells = [cell.as_str(); 2].join(&output.cell_separator);
    let filled = two_cells
        .replace(Slot::Row.name(), "1")
        .replace(Slot::Col.name(), "2");
    let numbers = filled
        .split(|c: char| !c.is_ascii_digit())
        .filter(|it| !it.is_empty());
    let are_apart = matches!(
        Vec::from_iter(numbers)[..],
        ["1", "2", "1", "2"] | ["2", "1", "2", "1"]
    );
    require(are_apart, "cell", Kind::Expected(Wanted::Cell))?;
    // Nothing would tell where such a walk ends.
    require(
        question != Question::AnyWalk,
        "cell",
        Kind::Clashes("question"),
    )
}
