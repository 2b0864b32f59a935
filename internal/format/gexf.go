package format

import (
	"io"
	"strings"
)

// WriteGEXF writes the network as GEXF 1.2, the newest version that both Gephi
// and networkx read. GEXF has no data for a whole graph, so the facts go in its
// description. The first attribute is also each node's label.
func (n Network) WriteGEXF(to io.Writer) error {
	types := [...]string{TextAttribute: "string", IntAttribute: "integer", BoolAttribute: "boolean"}
	var facts []string
	for _, f := range n.Facts {
		facts = append(facts, f.Name+": "+f.Value)
	}
	w := n.writer(to)
	w.put(xmlDeclaration, `<gexf xmlns="http://www.gexf.net/1.2draft" version="1.2">`, "\n",
		"<meta><creator>slidegraph</creator><description>", xmlText(strings.Join(facts, "; ")), "</description></meta>\n",
		`<graph mode="static" defaultedgetype="undirected">`, "\n", `<attributes class="node" mode="static">`, "\n")
	for _, a := range n.Attributes {
		w.put(`<attribute id="`, a.Name, `" title="`, a.Name, `" type="`, types[a.Type], `"/>`, "\n")
	}
	w.put("</attributes>\n<nodes>\n")
	w.eachNode(func(node int64) {
		for i, a := range n.Attributes {
			value := xmlText(a.Of(node))
			if i == 0 {
				w.put(`<node id="`, decimal(node), `" label="`, value, `"><attvalues>`)
			}
			if value != "" {
				w.put(`<attvalue for="`, a.Name, `" value="`, value, `"/>`)
			}
		}
		w.put("</attvalues></node>\n")
	})
	w.put("</nodes>\n<edges>\n")
	w.eachEdge(func(index, source, target int64) {
		w.put(`<edge id="`, decimal(index), `" source="`, decimal(source), `" target="`, decimal(target), `"/>`, "\n")
	})
	w.put("</edges>\n</graph>\n</gexf>\n")
	return w.Flush()
}
