//! Turns the list of games into the enums that can hold a value of any game, and into `dispatch!`.

/// Declares an enum with one case for each game, and the conversions to and from each game's own type.
macro_rules! any_game {
    ($(#[$attribute:meta])* enum $name:ident { $($shared:tt)* } $($game:ident($own:ty))+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $(#[$attribute])*
        pub enum $name {
            $($shared)*
            $($game($own),)+
        }

        $(impl From<$own> for $name {
            fn from(own: $own) -> Self {
                Self::$game(own)
            }
        }

        impl TryFrom<$name> for $own {
            type Error = ();

            fn try_from(any: $name) -> Result<Self, ()> {
                if let $name::$game(own) = any { Ok(own) } else { Err(()) }
            }
        })+
    };
}

/// Declares `dispatch!`. A macro cannot write `$` for a macro that it declares, so the sign is passed in as `$d`.
macro_rules! dispatcher {
    (($d:tt) $($game:ident $folder:ident)+) => {
        /// Evaluates one expression on the value inside one of these enums, whichever game it belongs to.
        ///
        /// `dispatch!(position, own => own.status())` unwraps a [`Position`]. The longer form unwraps any of the
        /// enums, and names the game's position type: `dispatch!(action, Action(own) of P => P::PASS == Some(own))`.
        macro_rules! dispatch {
            ($d position:expr, $d own:ident => $d body:expr) => {
                match $d position { $($crate::games::Position::$game($d own) => $d body,)+ }
            };
            ($d any:expr, $d kind:ident($d own:ident) of $d alias:ident => $d body:expr) => {
                match $d any {
                    $($crate::games::$d kind::$game($d own) => {
                        type $d alias = $crate::games::$folder::rules::Position;
                        $d body
                    })+
                }
            };
        }
        pub(crate) use dispatch;
    };
}

macro_rules! games {
    ($(family $family:ident = $family_definition:path => {
        $(game $game:ident in $folder:ident { $($variant:ident = $definition:ident),+ })+
    })+) => {
        /// The variants that share a slash command, and the colours of their pieces.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Family {
            $($family,)+
        }

        impl Family {
            pub const ALL: [Self; [$(Self::$family),+].len()] = [$(Self::$family),+];

            pub const fn definition(self) -> &'static FamilyDefinition {
                match self { $(Self::$family => &$family_definition,)+ }
            }
        }

        /// One set of rules.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum Variant {
            $($($($variant,)+)+)+
        }

        impl Variant {
            pub const ALL: [Self; [$($($(Self::$variant,)+)+)+].len()] = [$($($(Self::$variant,)+)+)+];

            pub const fn definition(self) -> &'static Definition {
                match self { $($($(Self::$variant => &$folder::$definition,)+)+)+ }
            }

            pub const fn family(self) -> Family {
                match self { $($($(Self::$variant)|+)|+ => Family::$family,)+ }
            }
        }

        impl Position {
            pub const fn family(&self) -> Family {
                match self { $($(Self::$game(_))|+ => Family::$family,)+ }
            }
        }

        declare::any_game! {
            /// A position of any variant.
            enum Position {}
            $($($game($folder::rules::Position))+)+
        }

        declare::any_game! {
            /// An action of any variant.
            enum Action {}
            $($($game($folder::rules::Action))+)+
        }

        declare::any_game! {
            /// Why an action cannot be played.
            enum Illegal {
                GameOver,
                /// The turn was complete before this action.
                TurnOver,
                /// A written game breaks off inside a turn.
                Unfinished,
                /// The action belongs to another game.
                Foreign,
            }
            $($($game($folder::rules::Illegal))+)+
        }

        declare::any_game! {
            /// The rule that ended a game. Only the inner name is stored, so no two games may share one.
            #[derive(serde::Serialize, serde::Deserialize)]
            #[serde(untagged)]
            enum Cause {}
            $($($game($folder::rules::Cause))+)+
        }

        declare::any_game! {
            /// One answer in the turn builder of any game.
            #[derive(PartialOrd, Ord)]
            enum Choice {}
            $($($game($folder::builder::Choice))+)+
        }

        declare::dispatcher! { ($) $($($game $folder)+)+ }
    };
}

pub(super) use {any_game, dispatcher, games};
