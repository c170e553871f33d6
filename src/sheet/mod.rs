//! Reads rows of cells from CSV, xlsx and ods files as people save them.
