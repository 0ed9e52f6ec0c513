package submission

import "github.com/bareme/bareme/grader/lang"

// Limits on one submission. Files that are neither Go nor assets count towards maxEntries alone.
const (
	maxFileSize     = 1 << 20 // bytes in one Go file
	maxSourceSize   = 8 << 20 // bytes in all Go files
	maxFiles        = 200     // Go files
	maxAssetSize    = 4 << 20 // bytes in one asset
	maxAssetsSize   = 8 << 20 // bytes in all assets
	maxAssets       = 1000
	maxEntries      = 20_000    // files and folders looked at, in archives or not
	maxFolderDepth  = 32        // folders within folders
	maxArchiveDepth = 4         // archives within archives
	maxUnpacked     = 256 << 20 // bytes unpacked from archives
	maxDictionary   = 256 << 20 // bytes of memory that an archive may ask for to be decompressed
	maxIndexSize    = 16 << 20  // bytes in an archive's list of entries, which is read whole
)

// maxDictionaries bounds the dictionaries of all the blocks of an archive, each of which takes time to set up.
const maxDictionaries = 64 * maxDictionary

// archiveLimits are the limits that are wider for the archive of a whole class.
type archiveLimits struct {
	index   int   // bytes in an archive's list of entries
	entries int   // entries of an archive that is read in order
	stream  int64 // bytes decompressed from such archives, kept or not
	memory  int64 // bytes kept in memory
}

var (
	studentLimits = archiveLimits{index: maxIndexSize, entries: maxEntries, stream: maxUnpacked, memory: maxUnpacked}
	classLimits   = archiveLimits{index: 256 << 20, entries: 500_000, stream: 4 << 30, memory: 1 << 30}
)

const (
	headSize    = 16 << 10 // bytes read to tell what a file holds
	maxPathSize = 1 << 10  // bytes in a literal that may name a file
	maxAside    = 10       // files named in notes as left aside
	maxPeers    = 12       // parts compared to tell a class from one student's work
)

var (
	errTooManyFiles    = lang.T("more than %d Go files", "plus de %d fichiers Go", maxFiles)
	errTooManyEntries  = lang.T("more than %d files and folders", "plus de %d fichiers et dossiers", maxEntries)
	errTooMuchSource   = lang.T("more than %d MiB of Go source", "plus de %d Mio de code Go", maxSourceSize>>20)
	errFileTooLarge    = tooLarge(maxFileSize)
	errAssetTooLarge   = tooLarge(maxAssetSize)
	errTooManyAssets   = lang.T("the code names more than %d files, or %d MiB of them", "le code nomme plus de %d fichiers, ou de %d Mio de fichiers", maxAssets, maxAssetsSize>>20)
	errFoldersTooDeep  = lang.T("folders nested more than %d deep", "plus de %d niveaux de dossiers", maxFolderDepth)
	errArchivesTooDeep = lang.T("archives nested more than %d deep", "plus de %d niveaux d'archives", maxArchiveDepth)
	errIndexTooLarge   = lang.T("the archive has too many entries", "l'archive a trop d'entrées")
	errDictionary      = lang.T("needs too much memory to be decompressed", "demande trop de mémoire pour être décompressé")
)

func tooLarge(limit int) lang.Text {
	return lang.T("larger than the limit of %d MiB", "dépasse la limite de %d Mio", limit>>20)
}

func unpacksTooBig(limit int64) lang.Text {
	return lang.T("unpacks to more than the limit of %d MiB", "dépasse la limite de %d Mio une fois décompressé", limit>>20)
}
