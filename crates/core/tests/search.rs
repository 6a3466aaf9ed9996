//! The general search, against Bellman and Ford's.

use maze_solvers::search::{self, Pricing, Search, Space};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

const STATES: usize = 70;

#[derive(Debug)]
struct Graph {
    /// From, to and cost.
    steps: Vec<(usize, usize, u32)>,
    pricing: Pricing,
}

impl Space for Graph {
    fn states(&self) -> usize {
        STATES
    }

    fn successors(&self, state: usize, _: u64, mut step: impl FnMut(usize, u32)) {
        let out = self.steps.iter().filter(|each| each.0 == state);
        out.for_each(|&(_, to, cost)| step(to, cost));
    }

    fn pricing(&self) -> Pricing {
        self.pricing
    }
}

fn graphs() -> impl Strategy<Value = Graph> {
    let cost = prop_oneof![0..3_u32, 0..256_u32, 254..259_u32, u32::MAX - 2..=u32::MAX];
    let pricing = prop::sample::select(&[Pricing::Unit, Pricing::ByState, Pricing::ByStep][..]);
    let steps = vec((0..STATES, 0..STATES, cost.clone()), 0..300);
    (steps, vec(cost, STATES), pricing).prop_map(|(mut steps, of_state, pricing)| {
        for (_, to, cost) in &mut steps {
            match pricing {
                Pricing::Unit => *cost = 1,
                Pricing::ByState => *cost = of_state[*to],
                Pricing::ByStep => {}
            }
        }
        Graph { steps, pricing }
    })
}

fn bellman_ford(graph: &Graph, starts: &[usize]) -> Vec<Option<u64>> {
    let mut costs = Vec::from_iter((0..STATES).map(|state| starts.contains(&state).then_some(0)));
    for _ in 0..STATES {
        for &(from, to, cost) in &graph.steps {
            let through = costs[from].map(|spent| spent + u64::from(cost));
            costs[to] = costs[to].into_iter().chain(through).min();
        }
    }
    costs
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn costs_and_paths_are_the_least(graph in graphs(), starts in vec(0..STATES, 0..4), goals in vec(0..STATES, 0..4)) {
        let expected = bellman_ford(&graph, &starts);
        prop_assert_eq!(&Vec::from_iter(search::costs(&graph, starts.clone()).iter()), &expected);

        let least = goals.iter().filter_map(|&goal| expected[goal]).min();
        let is_goal = |state| goals.contains(&state);
        let goal = search::cheapest(&graph, starts.clone(), is_goal);
        prop_assert_eq!(goal.map(|goal| goal.cost), least);

        let route = search::cheapest_path(&graph, starts.clone(), is_goal);
        prop_assert_eq!(route.as_ref().map(|route| route.cost), least);
        if let Some(route) = route {
            prop_assert!(starts.contains(&route.stops[0]));
            prop_assert!(is_goal(route.stops[route.stops.len() - 1]));
            let cost = |pair: &[usize]| {
                let steps = graph.steps.iter().filter(|step| [step.0, step.1] == pair);
                steps.map(|step| u64::from(step.2)).min()
            };
            prop_assert_eq!(route.stops.windows(2).map(cost).sum::<Option<u64>>(), least);
        }
    }

    #[test]
    fn later_runs_enter_only_new_states(graph in graphs()) {
        let (mut search, mut visits) = (Search::new(&graph), [0; STATES]);
        for start in 0..STATES {
            prop_assert_eq!(search.has_reached(start), visits[start] == 1);
            search.for_each([start], |visit| visits[visit.state] += 1);
        }
        prop_assert_eq!(visits, [1; STATES]);
    }
}

#[test]
fn successors_are_told_what_was_spent() {
    struct Fuel;
    impl Space for Fuel {
        fn states(&self) -> usize {
            9
        }

        fn successors(&self, state: usize, spent: u64, mut step: impl FnMut(usize, u32)) {
            if spent < 7 {
                step(state + 1, 3);
            }
        }
    }
    let costs = search::costs(&Fuel, [0]);
    assert_eq!(Vec::from_iter(costs.iter().flatten()), [0, 3, 6, 9]);
}
