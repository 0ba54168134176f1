//! What the app tells the editor.
