//! The search parameters by name, for the command line and for tuning.

use turnstone::computer::parameters::Parameters;

use crate::Error;

macro_rules! parameters {
    ($($name:ident),+) => {
        pub const COUNT: usize = [$(stringify!($name)),+].len();

        pub fn named(parameters: &mut Parameters) -> [(&'static str, &mut i32); COUNT] {
            let Parameters { $($name),+ } = parameters;
            [$((stringify!($name), $name)),+]
        }
    };
}

parameters!(prior_reduction, late_reduction, pruning_depth, futility_margin, history_weight, killer_bonus, wide_depth);

/// Each change has the form `name=value`.
pub fn changed(mut parameters: Parameters, changes: &[String]) -> Result<Parameters, Error> {
    for change in changes {
        let (name, value) = change.split_once('=').ok_or_else(|| format!("{change} is not name=value"))?;
        let found = named(&mut parameters).into_iter().find(|(known, _)| *known == name);
        let (_, parameter) = found.ok_or_else(|| format!("no parameter is called {name}"))?;
        *parameter = value.parse().map_err(|_| format!("{value} is not a whole number"))?;
    }
    Ok(parameters)
}

#[cfg(test)]
#[test]
fn a_change_sets_one_parameter_or_says_what_is_wrong() {
    let usual = <turnstone::games::gipf::rules::Position as turnstone::computer::node::TwoSided>::PARAMETERS;
    let set = |change: &str| changed(usual, &[change.to_owned()]).map_err(|error| error.to_string());
    assert_eq!(set("killer_bonus=7"), Ok(Parameters { killer_bonus: 7, ..usual }));
    assert_eq!(set("killer=7"), Err("no parameter is called killer".to_owned()));
    assert_eq!(set("killer_bonus=x"), Err("x is not a whole number".to_owned()));
}
