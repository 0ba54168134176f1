//! Tandem's art, and scenes drawn as lists of triangles.
