package submission

import "github.com/bareme/bareme/grader/lang"

// Limits on one submission. Files that are not Go count towards maxEntries alone.
const (
	maxFileSize     = 1 << 20   // bytes in one Go file
	maxSourceSize   = 8 << 20   // bytes in all Go files
	maxFiles        = 200       // Go files
	maxEntries      = 20_000    // files and folders looked at, in archives or not
	maxFolderDepth  = 32        // folders within folders
	maxArchiveDepth = 4         // archives within archives
	maxUnpacked     = 256 << 20 // bytes of archives unpacked from other archives
	maxIndexSize    = 16 << 20  // bytes in an archive's list of entries, which is read whole
)

// maxClassIndexSize is maxIndexSize for the archive of a whole class.
const maxClassIndexSize = 256 << 20

const (
	headSize = 16 << 10 // bytes read to tell what a file holds
	maxAside = 10       // files named in notes as left aside
	maxPeers = 12       // parts compared to tell a class from one student's work
)

var (
	errTooManyFiles   = lang.T("more than %d Go files", "plus de %d fichiers Go", maxFiles)
	errTooManyEntries = lang.T("more than %d files and folders", "plus de %d fichiers et dossiers", maxEntries)
	errTooMuchSource  = lang.T("more than %d MiB of Go source", "plus de %d Mio de code Go", maxSourceSize>>20)
	errFileTooLarge   = lang.T("larger than the limit of %d MiB", "dépasse la limite de %d Mio", maxFileSize>>20)
	errFoldersTooDeep = lang.T("folders nested more than %d deep", "plus de %d niveaux de dossiers", maxFolderDepth)
	errZipsTooDeep    = lang.T("archives nested more than %d deep", "plus de %d niveaux d'archives", maxArchiveDepth)
	errIndexTooLarge  = lang.T("the archive has too many entries", "l'archive a trop d'entrées")
	errUnpacksTooBig  = lang.T("unpacks to more than the limit of %d MiB",
		"dépasse la limite de %d Mio une fois décompressé", maxUnpacked>>20)
)
