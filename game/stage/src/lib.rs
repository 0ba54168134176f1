//! What Tandem draws where: art, scenes, HUD and menus as lists of triangles.
