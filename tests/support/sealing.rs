//! The envelope of docs/format.md, written a second time, for making codes that the game never would.

const DIGITS: &str = "abcdefghijklmnopqrstuvwxyz234567";

pub fn leb128(number: u64) -> Vec<u8> {
    match number {
        ..0x80 => vec![number as u8],
        _ => [vec![number as u8 | 0x80], leb128(number >> 7)].concat(),
    }
}

pub fn seal(version: u8, kind: u8, payload: &[u8]) -> String {
    const CHECKSUM: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    let mut bytes = [&[version, kind], &*leb128(payload.len() as u64), payload].concat();
    bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
    let bit = |index: usize| {
        bytes.get(index / 8).map_or(0, |byte| usize::from(byte >> (7 - index % 8) & 1))
    };
    let digit = |first: usize| (first..first + 5).fold(0, |digit, index| digit << 1 | bit(index));
    (0..bytes.len() * 8)
        .step_by(5)
        .map(|first| char::from(DIGITS.as_bytes()[digit(first)]))
        .collect()
}

/// The kind and payload of a sound code.
pub fn unseal(code: &str) -> (u8, Vec<u8>) {
    let digits = code.chars().map(|digit| DIGITS.find(digit).unwrap() as u8);
    let bits: Vec<u8> =
        digits.flat_map(|digit| (0..5).rev().map(move |bit| digit >> bit & 1)).collect();
    let bytes: Vec<u8> =
        bits.chunks_exact(8).map(|byte| byte.iter().fold(0, |byte, bit| byte << 1 | bit)).collect();
    let start = 3 + bytes[2..].iter().position(|&byte| byte < 0x80).unwrap();
    (bytes[1], bytes[start..bytes.len() - 4].to_vec())
}
