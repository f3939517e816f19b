//! Compresses a picture's pixels for a PNG, in bands that other pictures can use again.
//!
//! Compressing is most of what a picture costs, and pictures have much in common: the empty parts of a board, or nearly
//! all of a preview and the board that follows it. So each band of rows is compressed by itself, and the latest are
//! kept. A zlib stream may be put together from such pieces.

use std::sync::Mutex;

use hashlink::LruCache;
use twox_hash::XxHash3_128;
use zlib_rs::adler32::{adler32, adler32_combine};
use zlib_rs::{Deflate, DeflateError, DeflateFlush};

use super::canvas::Row;
use crate::sync::lock;

/// The bytes of a row, and one that names its filter.
const SCANLINE: usize = 1 + size_of::<Row>();
const BAND_ROWS: usize = 32;
/// Those of about 18 boards. A band of GIPF takes under 3 KiB, and one of Quoridor under 1.
const KEPT_BANDS: usize = 512;

const FASTEST: i32 = 1;
const WINDOW_BITS: u8 = 15;
/// Announces that level and that window.
const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
/// An empty block that is marked as the last.
const LAST_BLOCK: [u8; 2] = [0x03, 0x00];
/// The Adler-32 checksum of no bytes.
const EMPTY_CHECKSUM: u32 = 1;

pub struct Compressor(Mutex<Bands>);

struct Bands {
    /// By the hash of their pixels.
    kept: LruCache<u128, Band>,
    /// It is large, so making one for each picture, between bands that stay, would fragment the heap.
    deflate: Deflate,
}

struct Band {
    compressed: Box<[u8]>,
    /// That of the scanlines, before they were compressed.
    checksum: u32,
}

impl Default for Compressor {
    fn default() -> Self {
        Self(Mutex::new(Bands { kept: LruCache::new(KEPT_BANDS), deflate: Deflate::new(FASTEST, false, WINDOW_BITS) }))
    }
}

impl Compressor {
    /// The zlib stream of the rows. It is the same whichever bands were kept.
    pub fn compress(&self, rows: &[Row]) -> Result<Vec<u8>, DeflateError> {
        let mut stream = ZLIB_HEADER.to_vec();
        let mut checksum = EMPTY_CHECKSUM;
        for rows in rows.chunks(BAND_ROWS) {
            let key = XxHash3_128::oneshot(rows.as_flattened());
            // The lock is taken for each band, so that a board does not wait for the whole of a large picture.
            let Bands { kept, deflate } = &mut *lock(&self.0);
            let mut append = |band: &Band| {
                stream.extend(&band.compressed);
                checksum = adler32_combine(checksum, band.checksum, (rows.len() * SCANLINE) as u64);
            };
            if let Some(band) = kept.get(&key) {
                append(band);
            } else {
                let band = Band::of(rows, deflate)?;
                append(&band);
                kept.insert(key, band);
            }
        }
        stream.extend(LAST_BLOCK);
        stream.extend(checksum.to_be_bytes());
        Ok(stream)
    }
}

impl Band {
    fn of(rows: &[Row], deflate: &mut Deflate) -> Result<Self, DeflateError> {
        let lines = scanlines(rows);
        // Even noise takes at most nine bits for each byte.
        let mut output = vec![0; 2 * lines.len()];
        deflate.reset();
        // This flush ends the band on a whole byte, without ending the stream.
        deflate.compress(&lines, &mut output, DeflateFlush::SyncFlush)?;
        let compressed = output[..deflate.total_out() as usize].into();
        Ok(Self { compressed, checksum: adler32(EMPTY_CHECKSUM, &lines) })
    }
}

/// Each row after the byte that names its filter. The first row never depends on the band above.
fn scanlines(rows: &[Row]) -> Vec<u8> {
    const AS_IT_IS: u8 = 0;
    const LESS_ROW_ABOVE: u8 = 2;
    // Among upright shapes, the difference from the row above is mostly zeros. Among slanted ones it only hides repeats.
    let is_upright = rows.array_windows().any(|[above, row]| above == row);
    let mut lines = Vec::with_capacity(rows.len() * SCANLINE);
    let mut above: Option<&Row> = None;
    for row in rows {
        if let Some(above) = above.filter(|_| is_upright) {
            lines.push(LESS_ROW_ABOVE);
            lines.extend(row.iter().zip(above).map(|(pixel, above)| pixel.wrapping_sub(*above)));
        } else {
            lines.push(AS_IT_IS);
            lines.extend(row);
        }
        above = Some(row);
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::tests::{colour, pixels};
    use crate::render::{Canvas, Scene};
    use crate::rules::Variant;
    use crate::rules::tests::random_game;

    fn board(variant: Variant, turns: usize) -> Canvas {
        Scene::of(&random_game(variant, 5, turns)).draw()
    }

    #[test]
    fn a_board_reads_back_whole_and_is_the_same_file_whatever_was_kept() {
        let used = Compressor::default();
        for (variant, turns) in Variant::ALL.into_iter().flat_map(|variant| (0..12).map(move |turns| (variant, turns)))
        {
            let canvas = board(variant, turns);
            let png = canvas.png_with(&used).unwrap();
            let drawn = canvas.rows().as_flattened().iter().flat_map(|&index| colour(index));
            assert!(pixels(&png).iter().eq(drawn), "{variant} after {turns} turns");
            assert!(png == canvas.png_with(&Compressor::default()).unwrap(), "{variant} after {turns} turns");
        }
        assert_eq!(lock(&used.0).kept.len(), KEPT_BANDS);
    }

    #[test]
    fn noise_of_any_height_makes_a_whole_stream() {
        let mut rng = fastrand::Rng::with_seed(1);
        for height in [1, BAND_ROWS - 1, BAND_ROWS, BAND_ROWS + 1, 3 * BAND_ROWS] {
            // These bytes have the longest codes.
            let rows: Vec<Row> = (0..height).map(|_| std::array::from_fn(|_| rng.u8(144..))).collect();
            let stream = Compressor::default().compress(&rows).unwrap();
            let mut buffer = vec![0; 2 * size_of_val(rows.as_slice())];
            let (lines, code) = zlib_rs::decompress_slice(&mut buffer, &stream, zlib_rs::InflateConfig::default());
            assert!(code == zlib_rs::ReturnCode::Ok && *lines == scanlines(&rows), "{height} rows: {code:?}");
        }
    }

    #[test]
    fn a_step_of_a_pawn_leaves_most_bands_as_they_were() {
        let compressor = Compressor::default();
        let [before, after] = ["e2 e8", "e2 e8 e3"].map(|moves| {
            let canvas = Scene::of(&crate::rules::Game::replay(Variant::Quoridor, moves).unwrap()).draw();
            compressor.compress(canvas.rows()).unwrap();
            lock(&compressor.0).kept.len()
        });
        assert!(before < after && 2 * (after - before) < before, "{before} bands, and then {after}");
    }
}
