package explorer

import "encoding/json"

// Data returns all that the explorer's script is given, as JSON.
func (p *Page) Data() ([]byte, error) {
	return json.Marshal(struct {
		Manifest manifest `json:"manifest"`
		Columns  []byte   `json:"columns"`
	}{p.manifest, p.columns})
}
