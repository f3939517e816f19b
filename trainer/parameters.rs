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
        let all = named(&mut parameters);
        let unknown = format!("{name} is not one of {}", all.each_ref().map(|(known, _)| *known).join(", "));
        let (_, parameter) = all.into_iter().find(|(known, _)| *known == name).ok_or(unknown)?;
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
    assert!(set("killer=7").unwrap_err().starts_with("killer is not one of prior_reduction, late_reduction, "));
    assert_eq!(set("killer_bonus=x"), Err("x is not a whole number".to_owned()));
}
