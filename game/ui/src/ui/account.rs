//! What the app tells the screens of the account, the daily run and the boards.
